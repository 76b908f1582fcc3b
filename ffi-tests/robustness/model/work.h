// Random work, given to the library and done to the resources' copies.
#pragma once

#include "mirror.h"

// Once for each device.
void create_pipelines(void);

// Queue writes, which change the copies at once.
void write_buffer(void);
void write_box(void);

// One clear, copy or pass, with its effects.
void record_command(Recording *recording);
