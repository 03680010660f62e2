//! The sweep's one way to refuse its input, which then goes through the overlay.

/// The rings cannot be triangulated as they are: edges meet elsewhere than at their ends, or do not
/// all part what the fill rule covers from what it does not.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tangled;

impl Tangled {
    #[inline(always)]
    pub(super) fn unless(is_sound: bool) -> Result<(), Self> {
        if is_sound { Ok(()) } else { Err(Self) }
    }
}
