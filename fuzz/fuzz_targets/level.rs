//! Any bytes as a `.level` file.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| tanchi_fuzz::check_level("any.level", bytes));
