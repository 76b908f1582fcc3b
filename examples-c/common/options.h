#pragma once

typedef struct {
    const char *name;
    const char *help;
    // A switch sets this to 1. Any other option reads a positive number into it.
    int *value;
    enum { SWITCH, NUMBER } kind;
} Option;

// Takes null-terminated tables. Prints them and exits on anything that they do not list.
void parse_options(char **argv, const Option *own, const Option *shared);
