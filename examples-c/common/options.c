#include "options.h"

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

void parse_options(char **argv, const Option *own, const Option *shared) {
    for (char **word = argv + 1; *word; word++) {
        const Option *option = find(own, *word);
        if (!option) option = find(shared, *word);
        if (option) *option->value = option->kind == SWITCH ? 1 : word[1] ? atoi(*++word) : 0;
        if (option && *option->value > 0) continue;

        fprintf(stderr, "Usage: %s [OPTION]...\n", argv[0]);
        print(own);
        print(shared);
        exit(EXIT_FAILURE);
    }
}
