//! The hal objects of released buffers, textures and bind groups, kept for the next ones like them. Programs mostly
//! create each frame what they created the frame before, and taking one from here costs a tenth of asking the driver.

use std::hash::Hash;
use std::sync::Arc;

use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::abi::{BufferUsage, TextureDimension, TextureFormat, TextureUsage};
use crate::backend::{Raw, RawResource, family};
use crate::model::{Resource, TextureDescriptor};
use crate::track::{SpareBuffer, SpareTexture};

/// What the smallest object counts as, against the limit of a pool.
const LEAST_BYTES: u64 = 2048;
/// A pool holds at most twice this.
const GENERATION_BYTES: u64 = 16 << 20;
const LARGEST_BYTES: u64 = GENERATION_BYTES / 4;

pub struct Spares {
    /// By size and usage.
    pub buffers: Pool<(u64, BufferUsage), SpareBuffer>,
    pub textures: Pool<TextureKey, SpareTexture>,
    /// With the layout that each must not outlive.
    pub groups: Pool<GroupKey, (Raw<family::BindGroup>, Arc<Raw<family::BindGroupLayout>>)>,
}

impl Spares {
    pub(super) fn new(open: bool) -> Self {
        Self { buffers: Pool::new(open), textures: Pool::new(open), groups: Pool::new(open) }
    }

    /// Frees everything, now and from now on.
    pub(super) fn close(&self) {
        drop((self.groups.0.lock().take(), self.textures.0.lock().take(), self.buffers.0.lock().take()));
    }
}

#[derive(PartialEq, Eq, Hash)]
pub struct TextureKey([u32; 5], TextureUsage, TextureDimension, TextureFormat, SmallVec<[TextureFormat; 2]>);

impl TextureKey {
    pub fn new(desc: &TextureDescriptor) -> Self {
        let TextureDescriptor { usage, dimension, size, format, mip_level_count, sample_count, view_formats } = desc;
        let counts = [size.width, size.height, size.depth_or_array_layers, *mip_level_count, *sample_count];
        Self(counts, *usage, *dimension, *format, view_formats.clone())
    }
}

/// All that a hal bind group is made from. Its objects go by serial number, so a group whose resources have gone is
/// never taken again.
#[derive(Default, PartialEq, Eq, Hash)]
pub struct GroupKey(SmallVec<[u64; 4]>);

impl GroupKey {
    pub fn new(layout: &Raw<family::BindGroupLayout>, resources: &[(u32, RawResource)]) -> Self {
        let mut words = smallvec::smallvec![layout.serial];
        for (_, resource) in resources {
            match *resource {
                Resource::Buffer { buffer, offset, size } => {
                    SmallVec::extend_from_slice(&mut words, &[buffer.serial, offset, size.unwrap_or(0)])
                }
                Resource::Sampler(sampler) => words.push(sampler.serial),
                Resource::View((view, _)) => words.push(view.serial),
                Resource::External(never) => match never {},
            }
        }
        Self(words)
    }
}

/// When the young generation is full, it becomes the old one, and whatever is left of that is freed.
struct Generations<K, V> {
    young: FxHashMap<K, SmallVec<[V; 1]>>,
    old: FxHashMap<K, SmallVec<[V; 1]>>,
    young_bytes: u64,
}

pub struct Pool<K, V>(Mutex<Option<Generations<K, V>>>);

impl<K: Hash + Eq, V> Pool<K, V> {
    fn new(open: bool) -> Self {
        Self(Mutex::new(open.then(|| Generations {
            young: Default::default(),
            old: Default::default(),
            young_bytes: 0,
        })))
    }

    /// `bytes` is what `put` was given with the same key.
    pub fn take(&self, key: &K, bytes: u64) -> Option<V> {
        fn pop<K: Hash + Eq, V>(generation: &mut FxHashMap<K, SmallVec<[V; 1]>>, key: &K) -> Option<V> {
            generation.get_mut(key)?.pop()
        }
        let mut pool = self.0.lock();
        let Generations { young, old, young_bytes } = pool.as_mut()?;
        pop(young, key).inspect(|_| *young_bytes -= bytes.max(LEAST_BYTES)).or_else(|| pop(old, key))
    }

    /// The GPU is done with the value.
    pub fn put(&self, key: K, bytes: u64, value: V) {
        let mut pool = self.0.lock();
        let Some(Generations { young, old, young_bytes }) = pool.as_mut().filter(|_| bytes <= LARGEST_BYTES) else {
            return;
        };
        young.entry(key).or_default().push(value);
        *young_bytes += bytes.max(LEAST_BYTES);
        // Keys stay when their values are taken, since most are put back.
        if *young_bytes > GENERATION_BYTES || young.len() as u64 > GENERATION_BYTES / LEAST_BYTES {
            *young_bytes = 0;
            let _freed = std::mem::replace(old, std::mem::take(young));
            drop(pool);
        }
    }
}
