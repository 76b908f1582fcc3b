//! Descriptors of external textures.

use super::*;
use crate::abi::ExternalTextureRotation;
use crate::ffi::handle::{optional, required};
use crate::model::{ColorConversion, ExternalTextureDescriptor, Frame, Ref};
use crate::object::TextureView;

pub unsafe fn external_texture<'a>(
    desc: &abi::ExternalTextureDescriptor,
) -> Result<ExternalTextureDescriptor<Ref<'a, TextureView>>> {
    no_chain(desc.next_in_chain)?;
    let chroma = optional(desc.plane1).map(|plane| {
        Result::Ok((plane, *pointee(desc.yuv_to_rgb_conversion_matrix.cast(), "yuvToRgbConversionMatrix")?))
    });
    let conversion = (desc.do_yuv_to_rgb_conversion_only == 0).then(|| {
        let transfer = [
            *pointee(desc.src_transfer_function_parameters.cast(), "srcTransferFunctionParameters")?,
            *pointee(desc.dst_transfer_function_parameters.cast(), "dstTransferFunctionParameters")?,
        ];
        let gamut = *pointee(desc.gamut_conversion_matrix.cast(), "gamutConversionMatrix")?;
        Result::Ok(ColorConversion { transfer, gamut })
    });
    Ok(ExternalTextureDescriptor {
        first: required(desc.plane0, "plane0")?,
        chroma: chroma.transpose()?,
        conversion: conversion.transpose()?,
        frame: Frame {
            origin: desc.crop_origin,
            size: desc.crop_size,
            apparent_size: desc.apparent_size,
            rotation: value_or(desc.rotation, ExternalTextureRotation::Rotate0Degrees)?,
            mirrored: desc.mirrored != 0,
        },
    })
}
