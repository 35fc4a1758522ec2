//! Parts that several screens draw.

pub mod bars;
pub mod board;
pub mod layout;
pub mod look;
pub mod rose;
pub mod table;
pub mod tile;
