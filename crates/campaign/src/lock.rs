//! Locks whose waiting and holding show in `LDSMITH_TIMING`, since those bound what more cores give.

use ldsmith_check::timing::{Phase, phase};
use std::ops::{Deref, DerefMut};
use std::sync::{Mutex, MutexGuard};

pub struct Held<'a, T> {
    guard: MutexGuard<'a, T>,
    _timed: Phase,
}

pub fn lock<T>(mutex: &Mutex<T>) -> Held<'_, T> {
    let waiting = phase("wait for a lock");
    let guard = mutex.lock().expect("no holder of the lock panics");
    drop(waiting);
    Held { guard, _timed: phase("hold a lock") }
}

impl<T> Deref for Held<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.guard
    }
}

impl<T> DerefMut for Held<'_, T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.guard
    }
}
