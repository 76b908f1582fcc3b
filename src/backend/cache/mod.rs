//! Compiled shaders and pipelines that outlast the process.
//!
//! An entry is a checksum and then the data. The key and the checksum both cover the build of the library, the driver
//! and the device, so an entry that is damaged, cut short, misfiled or from elsewhere is simply a miss.

mod folder;

pub use folder::Folder;

use crate::model::Digest;

/// Larger entries are neither stored nor loaded.
pub const MAX_ENTRY_SIZE: usize = 64 << 20;

/// Where entries are kept. It may be used from any thread, and may lose or garble them.
pub trait Store: Send + Sync {
    fn load(&self, key: Digest) -> Option<Vec<u8>>;
    fn store(&self, key: Digest, entry: &[u8]);
}

pub struct CacheDescriptor {
    pub store: Box<dyn Store>,
    /// Devices with different keys share no entries.
    pub isolation_key: String,
}

pub struct Cache {
    store: Box<dyn Store>,
    origin: Digest,
}

impl Cache {
    pub fn new(desc: CacheDescriptor, device: impl std::hash::Hash) -> Self {
        let build = (env!("CARGO_PKG_VERSION"), env!("DAYBREAK_FINGERPRINT"));
        Self { store: desc.store, origin: Digest::of((build, device, desc.isolation_key)) }
    }

    pub fn load(&self, key: Digest) -> Option<Vec<u8>> {
        let key = Digest::of((self.origin, key));
        let entry = self.store.load(key)?;
        let (checksum, data) = entry.split_first_chunk()?;
        (Digest::of((key, data)) == Digest(*checksum)).then(|| data.to_vec())
    }

    pub fn store(&self, key: Digest, data: &[u8]) {
        let key = Digest::of((self.origin, key));
        let entry = [&Digest::of((key, data)).0, data].concat();
        if entry.len() <= MAX_ENTRY_SIZE {
            self.store.store(key, &entry);
        }
    }
}
