#!/usr/bin/env bash
# Builds a C project that takes Daybreak's source by FetchContent, which ends in add_subdirectory.
# shellcheck source=ffi-tests/consumers/common.sh
source "$(dirname "$0")/common.sh"

publish
copy_project
# A project in C must not need a C++ compiler.
CXX=false build_project fetched -DWAY=fetch -DURL="file://$scratch/origin" -DDAYBREAK_CARGO_PROFILE=dev
needs fetched/compute libdaybreak.so
counts_primes FetchContent fetched/compute
counts_primes "FetchContent, by Dawn's names" fetched/compute-dawn
needs fetched/compute-static
counts_primes "FetchContent, static" fetched/compute-static
