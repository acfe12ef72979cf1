//! Any bytes as a `.gnl` file.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| tanchi_fuzz::check_level("any.gnl", bytes));
