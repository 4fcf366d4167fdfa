//! Sizes as the API server reads them: exact, in thousandths of a byte.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use crate::{Text, Value};

/// Compares by amount, and prints as it was written.
#[derive(Clone, Debug, Default)]
pub struct Quantity {
    millis: i128,
    written: Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum QuantityError {
    #[error("quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'")]
    Format,
    #[error("unable to parse quantity's suffix")]
    Suffix,
}

const BINARY_SUFFIXES: [&str; 6] = ["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
/// More digits than this, times 2^60, would not fit in the arithmetic.
const SIGNIFICANT_DIGITS: usize = 20;

impl Quantity {
    /// `None` for an absent or invalid value.
    pub fn read(value: &Value) -> Option<Self> {
        value.scalar()?.parse().ok()
    }

    /// Written with the largest binary suffix that is exact.
    pub fn from_bytes(bytes: i128) -> Self {
        let power = (1..=BINARY_SUFFIXES.len()).rev().find(|power| bytes != 0 && bytes % (1 << (10 * power)) == 0);
        let written = match power {
            Some(power) => format!("{}{}", bytes >> (10 * power), BINARY_SUFFIXES[power - 1]),
            None => bytes.to_string(),
        };
        Self { millis: bytes.saturating_mul(1000), written: written.into() }
    }

    pub fn millis(&self) -> i128 {
        self.millis
    }

    /// Rounded up to whole bytes.
    pub fn bytes(&self) -> i128 {
        self.millis.saturating_add(999).div_euclid(1000)
    }

    pub fn as_str(&self) -> &str {
        &self.written
    }
}

impl FromStr for Quantity {
    type Err = QuantityError;

    fn from_str(text: &str) -> Result<Self, QuantityError> {
        let text = text.trim();
        if text.is_empty() {
            return Err(QuantityError::Format);
        }
        let (whole, rest) = split_digits(text.strip_prefix(['+', '-']).unwrap_or(text));
        let (fraction, suffix) = rest.strip_prefix('.').map_or(("", rest), split_digits);
        let (shift, exponent) = scale(suffix)?;
        let mut millis = scaled_millis(whole, fraction, shift, exponent);
        if shift > 0 {
            millis = millis.min(i128::from(i64::MAX) * 1000);
        }
        Ok(Self { millis: if text.starts_with('-') { -millis } else { millis }, written: text.into() })
    }
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// The powers of two and of ten that a suffix stands for.
fn scale(suffix: &str) -> Result<(u32, i64), QuantityError> {
    let number = suffix.trim_start_matches(|letter| "eEinumkKMGTP".contains(letter));
    if !split_digits(number.strip_prefix(['+', '-']).unwrap_or(number)).1.is_empty() {
        return Err(QuantityError::Format);
    }
    if let Some((power, _)) = (1..).zip(BINARY_SUFFIXES).find(|(_, known)| *known == suffix) {
        return Ok((10 * power, 0));
    }
    let decimal = (-3..).zip(["n", "u", "m", "", "k", "M", "G", "T", "P", "E"]).find(|(_, known)| *known == suffix);
    let written = || suffix.strip_prefix(['e', 'E'])?.parse::<i32>().ok().map(i64::from);
    decimal.map(|(power, _)| (0, 3 * power)).or_else(|| Some((0, written()?))).ok_or(QuantityError::Suffix)
}

/// Rounds up, as Kubernetes does, and saturates.
fn scaled_millis(whole: &str, fraction: &str, shift: u32, exponent: i64) -> i128 {
    let mut digits = whole.bytes().chain(fraction.bytes()).skip_while(|digit| *digit == b'0');
    let mut mantissa =
        digits.by_ref().take(SIGNIFICANT_DIGITS).fold(0, |sum, digit| sum * 10 + i128::from(digit - b'0'));
    let (dropped, inexact) = digits.fold((0, false), |(count, inexact), digit| (count + 1, inexact || digit != b'0'));
    mantissa = (mantissa + i128::from(inexact)) << shift;
    let exponent = exponent + 3 + dropped - fraction.len() as i64;
    let factor = 10_i128.saturating_pow(exponent.unsigned_abs().min(39) as u32);
    if exponent >= 0 { mantissa.saturating_mul(factor) } else { mantissa / factor + i128::from(mantissa % factor != 0) }
}

impl PartialEq for Quantity {
    fn eq(&self, other: &Self) -> bool {
        self.millis == other.millis
    }
}

impl Eq for Quantity {}

impl PartialOrd for Quantity {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Quantity {
    fn cmp(&self, other: &Self) -> Ordering {
        self.millis.cmp(&other.millis)
    }
}

impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_what_the_api_server_reads() {
        let cases = [
            ("1k", 1_000_000),
            ("1e3", 1_000_000),
            ("1E", 10_i128.pow(21)),
            (".5Gi", (1 << 29) * 1000),
            ("+1Gi", (1 << 30) * 1000),
            ("1.Gi", (1 << 30) * 1000),
            (" 1Gi", (1 << 30) * 1000),
            ("1.1Gi", 1_181_116_006_400),
            ("500m", 500),
            ("0.1m", 1),
            ("1e-99", 1),
            ("-1", -1000),
            ("Gi", 0),
            ("16Ei", i128::from(i64::MAX) * 1000),
            ("1.0000000000000000000000001", 1001),
        ];
        for (text, millis) in cases {
            assert_eq!(text.parse::<Quantity>().map(|it| it.millis), Ok(millis), "{text}");
        }
    }

    #[test]
    fn refuses_what_the_api_server_refuses() {
        for text in ["1GB", "1gi", "5 Gi", "", "1.2.3"] {
            assert_eq!(text.parse::<Quantity>(), Err(QuantityError::Format), "{text}");
        }
        for text in ["1K", "1e", "1Gi2"] {
            assert_eq!(text.parse::<Quantity>(), Err(QuantityError::Suffix), "{text}");
        }
        assert!("1e3Gi".parse::<Quantity>().is_err());
    }

    proptest::proptest! {
        #[test]
        fn whole_bytes_survive_writing(bytes in 0..i64::MAX) {
            let written = Quantity::from_bytes(bytes.into()).to_string();
            assert_eq!(written.parse::<Quantity>().unwrap().bytes(), bytes.into());
        }

        #[test]
        fn any_number_of_digits_keeps_its_sign(text in "[1-9][0-9]{0,60}(\\.[0-9]{0,60})?(Ei|Ki|E|n|e[0-9]{1,5})?") {
            assert!(text.parse::<Quantity>().unwrap().millis() > 0);
        }
    }
}
