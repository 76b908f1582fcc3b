//! What a program says about itself.

use daybreak_wgsl::Scalar;
use daybreak_wgsl::reflect::{Override, ResourceKind, Varying};
use naga::{BuiltIn, Interpolation, Sampling};

use crate::{SHADERS, accept};

#[test]
fn a_program_can_be_shared() {
    let program = std::sync::Arc::new(accept(SHADERS[1]));
    let names =
        std::thread::spawn(move || program.entry_points().into_iter().map(|entry| entry.name).collect::<Vec<_>>());
    assert_eq!(names.join().unwrap(), ["place", "clip", "shade"]);
}

#[test]
fn buffers_overrides_and_immediates() {
    let program = accept(SHADERS[0]);
    let constant = |key: &str, scalar| Override { key: key.to_owned(), scalar, has_default: true };
    assert_eq!(program.overrides(), [constant("width", Scalar::U32), constant("7", Scalar::F32)]);
    let entry = program.entry_points().remove(0);
    assert_eq!(entry.overrides, [0, 1]);
    assert_eq!(entry.resources[0].kind, ResourceKind::Storage { writable: true, min_size: 48 });
    assert_eq!(entry.resources[1].kind, ResourceKind::Uniform { min_size: 96 });
    assert_eq!((entry.immediate_size, entry.immediate_words), (32, 0b111_0001));
}

#[test]
fn varyings_and_sampling() {
    let [place, clip, shade] = &accept(SHADERS[1]).entry_points()[..] else { panic!() };
    assert_eq!(place.resources.iter().map(|resource| &resource.name).collect::<Vec<_>>(), ["camera"]);
    let interpolation = (Interpolation::Flat, Sampling::Either);
    let layer = Varying { location: 1, blend_src: None, scalar: Scalar::U32, components: 1, interpolation };
    assert_eq!((&place.outputs.user[1], &shade.inputs.user[1]), (&layer, &layer));
    assert_eq!(clip.outputs.clip_distances, 2);
    assert_eq!(shade.outputs.builtins, [BuiltIn::SampleMask]);
    assert_eq!(shade.outputs.user[1].blend_src, Some(1));
    let name = |position: usize| shade.resources[position].name.as_str();
    let pairs: Vec<_> = shade.sampled_pairs.iter().map(|&(texture, sampler)| (name(texture), name(sampler))).collect();
    assert_eq!(pairs, [("albedo", "linear"), ("shadow", "compare"), ("video", "linear")]);
}
