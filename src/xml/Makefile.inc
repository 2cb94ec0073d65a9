lib_sources += src/xml/check.c src/xml/check.h
lib_sources += src/xml/element.c src/xml/element.h
lib_sources += src/xml/files.c src/xml/files.h
lib_sources += src/xml/mistake.c src/xml/mistake.h
lib_sources += src/xml/xml.c src/xml/xml.h
