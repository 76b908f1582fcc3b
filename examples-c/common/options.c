#include "options.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const Option *find(const Option *table, const char *name) {
    while (table->name && strcmp(table->name, name) != 0) table++;
    return table->name ? table : NULL;
}

static void print(const Option *table) {
    for (; table->name; table++) {
        fprintf(stderr, "  %-18s %c  %s\n", table->name, table->kind == NUMBER ? 'N' : ' ', table->help);
    }
}

// Zero for anything but a positive number that fits an int.
static int positive_number(const char *text) {
    if (!text) return 0;
    char *end;
    long long number = strtoll(text, &end, 10);
    return *end == '\0' && number > 0 && number <= INT_MAX ? (int)number : 0;
}

static _Noreturn void die_of_usage(const char *program, const Option *own, const Option *shared) {
    fprintf(stderr, "Usage: %s [OPTION]...\n", program);
    print(own);
    print(shared);
    exit(EXIT_FAILURE);
}

void parse_options(char **argv, const Option *own, const Option *shared) {
    for (char **word = argv + 1; *word; word++) {
        const Option *option = find(own, *word);
        if (!option) option = find(shared, *word);
        if (!option) die_of_usage(argv[0], own, shared);
        *option->value = option->kind == SWITCH ? 1 : positive_number(*++word);
        if (*option->value == 0) die_of_usage(argv[0], own, shared);
    }
}
