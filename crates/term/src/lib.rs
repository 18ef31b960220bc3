//! Bit-vector terms and byte memory.
