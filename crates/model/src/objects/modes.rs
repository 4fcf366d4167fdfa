//! Access modes and volume modes.

use std::fmt;

use crate::Value;

/// A set of access modes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AccessModes(u8);

const MODES: [(AccessModes, &str, &str); 4] = [
    (AccessModes::READ_WRITE_ONCE, "ReadWriteOnce", "RWO"),
    (AccessModes::READ_ONLY_MANY, "ReadOnlyMany", "ROX"),
    (AccessModes::READ_WRITE_MANY, "ReadWriteMany", "RWX"),
    (AccessModes::READ_WRITE_ONCE_POD, "ReadWriteOncePod", "RWOP"),
];

impl AccessModes {
    pub const NONE: Self = Self(0);
    pub const READ_WRITE_ONCE: Self = Self(1);
    pub const READ_ONLY_MANY: Self = Self(2);
    pub const READ_WRITE_MANY: Self = Self(4);
    pub const READ_WRITE_ONCE_POD: Self = Self(8);

    pub fn read(list: &Value) -> Self {
        list.items().iter().filter_map(|it| Self::named(it.as_str()?)).fold(Self(0), Self::with)
    }

    pub fn named(name: &str) -> Option<Self> {
        MODES.iter().find(|(_, known, _)| *known == name).map(|(mode, ..)| *mode)
    }

    /// The mode that kubectl prints as `RWO` and the like.
    pub fn abbreviated(short: &str) -> Option<Self> {
        MODES.iter().find(|(.., known)| known.eq_ignore_ascii_case(short)).map(|(mode, ..)| *mode)
    }

    #[must_use]
    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[must_use]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        MODES.into_iter().filter(move |(mode, ..)| self.contains(*mode)).map(|(_, name, _)| name)
    }

    /// As in kubectl's tables: `RWO,RWX`.
    pub fn short(self) -> String {
        MODES.iter().filter(|(mode, ..)| self.contains(*mode)).map(|(.., short)| *short).collect::<Vec<_>>().join(",")
    }

    pub fn to_value(self) -> Value {
        Value::List(self.names().map(Value::from).collect())
    }
}

impl fmt::Display for AccessModes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.names().collect::<Vec<_>>().join(", "))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum VolumeMode {
    Filesystem,
    Block,
}

impl VolumeMode {
    pub(crate) fn read(value: &Value) -> Self {
        if value.as_str() == Some("Block") { Self::Block } else { Self::Filesystem }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Filesystem => "Filesystem",
            Self::Block => "Block",
        }
    }
}

impl fmt::Display for VolumeMode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
