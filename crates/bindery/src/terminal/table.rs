//! Aligned columns.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::clean;
use super::style::{DIM, paint};

pub(crate) struct Cell {
    text: String,
    style: Style,
}

impl Cell {
    pub(crate) fn styled(style: Style, text: impl AsRef<str>) -> Self {
        Self { text: clean(text.as_ref()).into_owned(), style }
    }

    pub(crate) fn plain(text: impl AsRef<str>) -> Self {
        Self::styled(Style::new(), text)
    }

    pub(crate) fn heading(text: impl AsRef<str>) -> Self {
        Self::styled(DIM, text)
    }
}

pub(crate) fn table(rows: &[Vec<Cell>], indent: usize) -> String {
    let width = |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.text.width()).max();
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let mut text = String::new();
    for row in rows {
        let mut gap = indent;
        for (cell, width) in row.iter().zip(&widths) {
            if !cell.text.is_empty() {
                text += &" ".repeat(std::mem::take(&mut gap));
                text += &paint(cell.style, &cell.text);
            }
            gap += width - cell.text.width() + 2;
        }
        text.push('\n');
    }
    text
}
