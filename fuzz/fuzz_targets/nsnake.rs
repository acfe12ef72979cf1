//! Any bytes as a `.nsnake` file.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| tanchi_fuzz::check_level("any.nsnake", bytes));
