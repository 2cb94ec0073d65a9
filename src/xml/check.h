/* Checks on the elements of a rule file. Lists of names are separated by spaces. */
#pragma once

#include "xml/mistake.h"

/* Reports each attribute that is not in ALLOWED. */
void pa_element_check_attributes (const PaElement *element, const char *allowed,
                                  PaMistakes *mistakes);
/* Reports each child that is not in ALLOWED. */
void pa_element_check_children (const PaElement *element, const char *allowed,
                                PaMistakes *mistakes);
/* The attribute's value; NULL and a mistake where it is missing or empty. */
const char *pa_element_require (const PaElement *element, const char *attribute,
                                PaMistakes *mistakes);
/* The position of the attribute's value in CHOICES; FALLBACK where it is absent or a mistake. */
int pa_element_choose (const PaElement *element, const char *attribute, const char *choices,
                       int fallback, PaMistakes *mistakes);
/* For a value that is itself a list: bit n is set for the nth of CHOICES. */
guint pa_element_choose_many (const PaElement *element, const char *attribute, const char *choices,
                              PaMistakes *mistakes);
