//! The checks that are compiled into shaders, and a program's wish to do without some.

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct Checks: u8 {
        const BOUNDS = 1;
        const FINITE_LOOPS = 2;
        const INTEGER_DIVISION = 4;
        const ZEROED_WORKGROUP_MEMORY = 8;
    }
}

impl Default for Checks {
    fn default() -> Self {
        Self::all()
    }
}

/// Changes to the checks that an adapter inherits from its instance, or a device from its adapter.
#[derive(Clone, Copy)]
pub struct Toggles {
    pub dropped: Checks,
    pub restored: Checks,
}

impl Toggles {
    pub const NONE: Self = Self { dropped: Checks::empty(), restored: Checks::empty() };

    pub fn apply(self, inherited: Checks) -> Checks {
        (inherited - self.dropped) | self.restored
    }
}
