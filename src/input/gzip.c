/* Runs zlib over each member of a gzip file. */
#include "input/gzip.h"

#include "base/fail.h"
#include "base/i18n.h"
#include "input/mapping.h"

#define ZLIB_CONST
#include <zlib.h>

#define MAGIC "\x1f\x8b"
#define MOST_BYTES ((gsize)PA_UNPACKED_MOST_MIB << 20)

enum { GZIP_WINDOW = 16 + MAX_WBITS, CHUNK = 256 * 1024 };

static gboolean
has_member (const z_stream *stream)
{
  const char *next = (const char *)stream->next_in;
  return pa_span_has_prefix ((PaSpan){ next, next + stream->avail_in }, MAGIC);
}

/* Gives zlib's last status, which is Z_OK where the limit was passed. */
static int
inflate_members (z_stream *stream, GByteArray *out)
{
  int status = Z_OK;
  while (status == Z_OK && out->len <= MOST_BYTES) {
    g_byte_array_set_size (out, out->len + CHUNK);
    stream->next_out = out->data + out->len - CHUNK;
    stream->avail_out = CHUNK;
    status = inflate (stream, Z_NO_FLUSH);
    g_byte_array_set_size (out, out->len - stream->avail_out);
    if (status == Z_STREAM_END && has_member (stream))
      status = inflateReset (stream);
  }
  return status;
}

static gboolean
unpack (const char *name, PaSpan packed, GByteArray *out, GError **error)
{
  z_stream stream = { .next_in = (const Bytef *)packed.start,
                      .avail_in = (uInt)MIN (pa_span_length (packed), G_MAXUINT) };
  int status = inflateInit2 (&stream, GZIP_WINDOW);
  if (status == Z_OK)
    status = inflate_members (&stream, out);
  inflateEnd (&stream);
  pa_mapping_release (packed);
  if (out->len > MOST_BYTES)
    return pa_fail (error, PA_ERROR_INPUT,
                    _ ("%s unpacks to more than the limit of %d MiB. Unpack it with gzip -d first, "
                       "or record a shorter run."),
                    name, PA_UNPACKED_MOST_MIB);
  return status == Z_STREAM_END
         || pa_fail (error, PA_ERROR_INPUT,
                     _ ("%s is a gzip file that is cut off or damaged. Copy or record it again."),
                     name);
}

GBytes *
pa_gzip_unpack (const char *name, GBytes *bytes, GError **error)
{
  PaSpan packed = pa_span_of_bytes (bytes);
  if (!pa_span_has_prefix (packed, MAGIC))
    return g_bytes_ref (bytes);
  g_autoptr (GByteArray) out = g_byte_array_new ();
  return unpack (name, packed, out, error) ? g_byte_array_free_to_bytes (g_steal_pointer (&out))
                                           : NULL;
}
