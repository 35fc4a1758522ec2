//! One board: its code, its entries, and how it came out.

pub mod code;
pub mod outcome;
pub mod playthrough;
pub mod replay;
pub mod review;
pub mod serial;
pub mod series_code;
