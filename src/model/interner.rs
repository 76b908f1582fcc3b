//! Building each distinct thing once: digests of descriptions, and the values that they stand for.

use std::collections::VecDeque;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, Weak};

use parking_lot::{Condvar, Mutex, MutexGuard};
use rustc_hash::FxHashMap;

use super::Result;

/// A cryptographic hash, so that not even a shader written for the purpose can pass for another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Digest(pub [u8; 32]);

impl Digest {
    pub fn of(value: impl Hash) -> Self {
        struct Blake(blake3::Hasher);

        impl Hasher for Blake {
            fn write(&mut self, bytes: &[u8]) {
                self.0.update(bytes);
            }

            fn finish(&self) -> u64 {
                unreachable!("the whole digest is taken")
            }
        }

        let mut hasher = Blake(blake3::Hasher::new());
        value.hash(&mut hasher);
        Self(hasher.0.finalize().into())
    }
}

/// One shared value for each digest, for as long as something holds it. The newest `KEPT` are held here too.
pub struct Interner<V, const KEPT: usize = 0> {
    state: Mutex<State<V>>,
    built: Condvar,
}

struct State<V> {
    /// `None` while a thread builds the value.
    values: FxHashMap<Digest, Option<Weak<V>>>,
    newest: VecDeque<Arc<V>>,
}

impl<V, const KEPT: usize> Default for Interner<V, KEPT> {
    fn default() -> Self {
        Self { state: Mutex::new(State { values: Default::default(), newest: VecDeque::new() }), built: Condvar::new() }
    }
}

impl<V, const KEPT: usize> Interner<V, KEPT> {
    /// Waits if another thread is building the same value. Failures are not remembered.
    pub fn get(&self, key: Digest, build: impl FnOnce() -> Result<V>) -> Result<Arc<V>> {
        let mut state = self.state.lock();
        self.built.wait_while(&mut state, |state| matches!(state.values.get(&key), Some(None)));
        if let Some(value) = state.values.get(&key).and_then(|value| value.as_ref()?.upgrade()) {
            return Ok(value);
        }
        // Sweeping only when the map is full keeps it proportional to the live values, at a constant cost each.
        if state.values.len() == state.values.capacity() {
            state.values.retain(|_, value| value.as_ref().is_none_or(|value| value.strong_count() > 0));
            let live = state.values.len();
            state.values.reserve(live);
        }
        state.values.insert(key, None);
        let mut state = scopeguard::guard(state, |mut state| {
            state.values.entry(key).or_default().get_or_insert_default();
            self.built.notify_all();
        });
        let value = Arc::new(MutexGuard::unlocked(&mut state, build)?);
        state.values.insert(key, Some(Arc::downgrade(&value)));
        state.newest.push_back(Arc::clone(&value));
        let oldest = if state.newest.len() > KEPT { state.newest.pop_front() } else { None };
        drop((state, oldest));
        Ok(value)
    }
}
