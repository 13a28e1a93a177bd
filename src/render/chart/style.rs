//! The colours and measures that all panels share. Lengths are in pixels.

use plotters::style::RGBColor;

/// A phone shows this at about 340 points, and the scaling down smooths the lines.
pub const WIDTH: i32 = 900;
pub const MARGIN: i32 = 32;
/// The room between a label and what it labels.
pub const GAP: i32 = 16;
pub const GRID_WIDTH: i32 = 2;

/// Opaque, so that contrast is the same on Discord's dark and light themes.
pub const BACKGROUND: RGBColor = RGBColor(0x1E, 0x1F, 0x22);
pub const GRID: RGBColor = RGBColor(0x3F, 0x41, 0x47);
pub const ACCENT: RGBColor = RGBColor(0x58, 0x65, 0xF2);
pub const BRIGHT: RGBColor = RGBColor(0xF2, 0xF3, 0xF5);
pub const MUTED: RGBColor = RGBColor(0xB5, 0xBA, 0xC1);
