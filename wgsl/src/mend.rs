//! Repairs the faults of naga's SPIR-V writer that no choice of IR avoids.
//!
//! - It lays out every array and structure, though Vulkan allows a layout only on what is in a buffer.
//! - It declares `sample_mask` as a scalar, where Vulkan wants an array.
//! - It asks for the layers of a storage texture with an instruction that is only for sampled ones.
//! - It reads `bgra8unorm` storage textures without declaring the capability.
//! - It constructs a vector from one whole vector, as GLSL allows and SPIR-V does not.
//! - It takes the address of a buffer that is never accessed, which the Khronos layer mistakes for a write.

use rustc_hash::{FxHashMap, FxHashSet};
use spirv::{BuiltIn, Capability, Decoration, ImageFormat, Op, StorageClass};

const HEADER_WORDS: usize = 5;
const FIRST_VERSION_WITH_COPY_LOGICAL: u32 = 0x0001_0400;

/// Returns a valid version of a module that naga has written.
///
/// Before SPIR-V 1.4, a type that is used both in a buffer and outside one keeps its layout.
pub fn mend_spirv(words: &[u32]) -> Vec<u32> {
    let mut mender = Mender { output: Vec::with_capacity(words.len() + words.len() / 8), ..Default::default() };
    mender.output.extend(&words[..HEADER_WORDS]);
    mender.survey(words);
    for (op, instruction) in without_dead_pointers(words) {
        if !op.is_some_and(|op| mender.rewrite(op, &instruction[1..])) {
            mender.output.extend(instruction);
        }
    }
    if mender.reads_without_format {
        let declaration = [2 << 16 | Op::Capability as u32, Capability::StorageImageReadWithoutFormat as u32];
        mender.output.splice(HEADER_WORDS..HEADER_WORDS, declaration);
    }
    mender.output
}

fn instructions(words: &[u32]) -> impl Iterator<Item = (Option<Op>, &[u32])> {
    let mut rest = &words[HEADER_WORDS..];
    std::iter::from_fn(move || {
        let first = *rest.first()?;
        Some((Op::from_u32(first & 0xffff), rest.split_off(..(first >> 16).max(1) as usize)?))
    })
}

/// A literal that equals a pointer's id counts as a use of it, which only keeps what could have gone.
fn without_dead_pointers(words: &[u32]) -> impl Iterator<Item = (Option<Op>, &[u32])> {
    let mut mentioned = FxHashSet::<u32>::default();
    let mut kept: Vec<_> = instructions(words).collect();
    kept.reverse();
    kept.retain(|&(op, instruction)| {
        let is_live = op != Some(Op::AccessChain) || mentioned.contains(&instruction[2]);
        if is_live {
            mentioned.extend(&instruction[1..]);
        }
        is_live
    });
    kept.into_iter().rev()
}

fn is_buffer(class: u32) -> bool {
    use StorageClass::{PushConstant, StorageBuffer, Uniform};
    matches!(StorageClass::from_u32(class), Some(Uniform | StorageBuffer | PushConstant))
}

fn is_layout(decoration: u32) -> bool {
    use Decoration::{ArrayStride, ColMajor, MatrixStride, Offset};
    matches!(Decoration::from_u32(decoration), Some(ArrayStride | ColMajor | MatrixStride | Offset))
}

#[derive(Default)]
struct Mender {
    output: Vec<u32>,
    /// For each composite type in a buffer, the type that carries its layout: a twin, or the type itself.
    laid_out: FxHashMap<u32, u32>,
    /// Pointer types into buffers, and then pointers of those types, with the original type that they point to.
    buffer_pointers: FxHashMap<u32, u32>,
    /// The pointee of every pointer type.
    pointees: FxHashMap<u32, u32>,
    /// Storage image types, and then values of those types, with their format.
    storage_images: FxHashMap<u32, u32>,
    reads_without_format: bool,
    vectors: FxHashSet<u32>,
    /// Each `sample_mask` variable, with a pointer type for its element and a constant zero once it is declared.
    masks: FxHashMap<u32, (u32, u32)>,
}

impl Mender {
    fn new_id(&mut self) -> u32 {
        let bound = &mut self.output[3];
        *bound += 1;
        *bound - 1
    }

    fn write(&mut self, op: Op, operands: &[u32]) {
        self.output.push((operands.len() as u32 + 1) << 16 | op as u32);
        self.output.extend(operands);
    }

    fn survey(&mut self, words: &[u32]) {
        let (mut parts, mut only_in_buffers, mut pending) = (FxHashMap::default(), FxHashSet::default(), Vec::new());
        for (op, instruction) in instructions(words).take_while(|&(op, _)| op != Some(Op::Function)) {
            match (op, &instruction[1..]) {
                (Some(Op::Decorate), &[id, decoration]) if decoration == Decoration::Block as u32 => {
                    only_in_buffers.insert(id);
                }
                (Some(Op::Decorate), &[id, decoration, builtin])
                    if (decoration, builtin) == (Decoration::BuiltIn as u32, BuiltIn::SampleMask as u32) =>
                {
                    self.masks.insert(id, (0, 0));
                }
                (Some(Op::TypeStruct), [id, members @ ..]) => _ = parts.insert(*id, members),
                (Some(Op::TypeArray | Op::TypeRuntimeArray), [id, element, ..]) => {
                    parts.insert(*id, std::slice::from_ref(element));
                    only_in_buffers.extend((op == Some(Op::TypeRuntimeArray)).then_some(*id));
                }
                (Some(Op::TypeVector), &[id, ..]) => _ = self.vectors.insert(id),
                (Some(Op::TypeImage), &[id, _, _, _, _, _, 2, format]) => _ = self.storage_images.insert(id, format),
                (Some(Op::TypePointer), &[id, class, pointee]) => {
                    self.pointees.insert(id, pointee);
                    if is_buffer(class) {
                        self.buffer_pointers.insert(id, pointee);
                        pending.push(pointee);
                    }
                }
                _ => {}
            }
        }
        while let Some(ty) = pending.pop() {
            if let Some(parts) = parts.remove(&ty) {
                let has_twin = words[1] >= FIRST_VERSION_WITH_COPY_LOGICAL && !only_in_buffers.contains(&ty);
                let carrier = if has_twin { self.new_id() } else { ty };
                self.laid_out.insert(ty, carrier);
                pending.extend(parts);
            }
        }
    }

    fn in_buffer(&self, ty: u32) -> u32 {
        self.laid_out.get(&ty).copied().unwrap_or(ty)
    }

    /// The twin type that memory behind `pointer` has, if any.
    fn twin_behind(&self, pointer: u32) -> Option<u32> {
        let ty = *self.buffer_pointers.get(&pointer)?;
        Some(self.in_buffer(ty)).filter(|&twin| twin != ty)
    }

    /// Writes what replaces an instruction. Returns false if it is to be kept as it is.
    fn rewrite(&mut self, op: Op, operands: &[u32]) -> bool {
        match (op, operands) {
            (Op::Decorate, &[ty, decoration, ..]) | (Op::MemberDecorate, &[ty, _, decoration, ..])
                if is_layout(decoration) =>
            {
                if let Some(&carrier) = self.laid_out.get(&ty) {
                    self.write(op, &[&[carrier], &operands[1..]].concat());
                }
            }
            (Op::TypeStruct | Op::TypeArray | Op::TypeRuntimeArray, &[ty, ..]) if self.laid_out.contains_key(&ty) => {
                if self.in_buffer(ty) != ty {
                    self.write(op, operands);
                }
                self.write(op, &operands.iter().map(|&id| self.in_buffer(id)).collect::<Vec<_>>());
            }
            (Op::TypePointer, &[id, class, pointee]) if is_buffer(class) => {
                self.write(op, &[id, class, self.in_buffer(pointee)])
            }
            (Op::Variable, &[ty, id, class, ..]) if self.masks.contains_key(&id) => self.declare_mask(ty, id, class),
            (Op::Variable | Op::AccessChain, &[ty, id, ..]) => {
                if let Some(&pointee) = self.buffer_pointers.get(&ty) {
                    self.buffer_pointers.insert(id, pointee);
                }
                return false;
            }
            (Op::Load, &[ty, id, pointer, ref access @ ..]) => self.load(ty, id, pointer, access),
            (Op::Store, &[pointer, mut value, ref access @ ..]) => {
                if let Some(twin) = self.twin_behind(pointer) {
                    let copy = self.new_id();
                    self.write(Op::CopyLogical, &[twin, copy, std::mem::replace(&mut value, copy)]);
                }
                let pointer = self.mask_element(pointer);
                self.write(op, &[&[pointer, value], access].concat());
            }
            (Op::ImageQuerySizeLod, &[ty, id, image, _]) if self.storage_images.contains_key(&image) => {
                self.write(Op::ImageQuerySize, &[ty, id, image]);
            }
            (Op::CompositeConstruct, [ty, _, _]) if self.vectors.contains(ty) => self.write(Op::CopyObject, operands),
            (Op::ImageRead, [_, _, image, ..]) => {
                self.reads_without_format |= self.storage_images.get(image) == Some(&(ImageFormat::Unknown as u32));
                return false;
            }
            _ => return false,
        }
        true
    }

    fn load(&mut self, ty: u32, id: u32, pointer: u32, access: &[u32]) {
        if let Some(&format) = self.storage_images.get(&ty) {
            self.storage_images.insert(id, format);
        }
        let (twin, pointer) = (self.twin_behind(pointer), self.mask_element(pointer));
        let loaded = if twin.is_some() { self.new_id() } else { id };
        self.write(Op::Load, &[&[twin.unwrap_or(ty), loaded, pointer], access].concat());
        if twin.is_some() {
            self.write(Op::CopyLogical, &[ty, id, loaded]);
        }
    }

    fn declare_mask(&mut self, element_pointer: u32, variable: u32, class: u32) {
        let word = self.pointees[&element_pointer];
        let [zero, one, array, pointer] = [(); 4].map(|()| self.new_id());
        self.write(Op::Constant, &[word, zero, 0]);
        self.write(Op::Constant, &[word, one, 1]);
        self.write(Op::TypeArray, &[array, word, one]);
        self.write(Op::TypePointer, &[pointer, class, array]);
        self.write(Op::Variable, &[pointer, variable, class]);
        self.masks.insert(variable, (element_pointer, zero));
    }

    /// Turns a `sample_mask` variable into a pointer to its element, and leaves other pointers alone.
    fn mask_element(&mut self, pointer: u32) -> u32 {
        let Some(&(ty, zero)) = self.masks.get(&pointer) else { return pointer };
        let element = self.new_id();
        self.write(Op::AccessChain, &[ty, element, pointer, zero]);
        element
    }
}
