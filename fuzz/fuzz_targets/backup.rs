//! Any bytes as a backup.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| tanchi_fuzz::check_backup(bytes));
