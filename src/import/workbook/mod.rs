//! Brings a spreadsheet to sections, one for each sheet.

mod grid;
pub mod ods;
mod value;
pub mod xls;
pub mod xlsx;

use grid::Grid;
