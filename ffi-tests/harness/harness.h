// Everything a test file needs; see ffi-tests/README.md.
#pragma once

#include "check.h"
#include "commands.h"
#include "fixture.h"
#include "log.h"
#include "objects.h"
#include "outcome.h"
#include "own.h"
#include "parallel.h"
#include "probes.h"
#include "readback.h"
#include "runner.h"
