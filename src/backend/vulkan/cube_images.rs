//! Vulkan images that hal cannot make.
//!
//! WebGPU can view any six layers of a square array as a cube. hal marks an image as fit for that only when its layer
//! count is a multiple of six, so the other arrays are made here.

use ash::vk;
use hal::vulkan::{self, conv};

pub fn is_needed(desc: &hal::TextureDescriptor) -> bool {
    let square = desc.dimension == wgt::TextureDimension::D2 && desc.size.width == desc.size.height;
    square
        && desc.usage.contains(wgt::TextureUses::RESOURCE)
        && desc.array_layer_count() > 6
        && !desc.is_cube_compatible()
}

/// # Safety
/// The descriptor is valid for the device, which comes from the adapter.
pub unsafe fn create(
    adapter: &vulkan::Adapter,
    device: &vulkan::Device,
    desc: &hal::TextureDescriptor,
) -> Result<vulkan::Texture, hal::DeviceError> {
    let mutable =
        if desc.view_formats.is_empty() { vk::ImageCreateFlags::empty() } else { vk::ImageCreateFlags::MUTABLE_FORMAT };
    let info = vk::ImageCreateInfo::default()
        .flags(vk::ImageCreateFlags::CUBE_COMPATIBLE | mutable)
        .image_type(vk::ImageType::TYPE_2D)
        .format(adapter.texture_format_as_raw(desc.format))
        .extent(conv::map_copy_extent(&desc.copy_extent()))
        .mip_levels(desc.mip_level_count)
        .array_layers(desc.array_layer_count())
        .samples(vk::SampleCountFlags::TYPE_1)
        .usage(conv::map_texture_usage(desc.usage));
    // These calls can fail only for want of memory.
    let (raw, failed) = (device.raw_device(), |_| hal::DeviceError::OutOfMemory);
    // SAFETY: as promised by the caller; the guards free what was made if a later step fails, and hal does after that.
    unsafe {
        let image =
            scopeguard::guard(raw.create_image(&info, None).map_err(failed)?, |image| raw.destroy_image(image, None));
        let needs = raw.get_image_memory_requirements(*image);
        let types =
            device.shared_instance().raw_instance().get_physical_device_memory_properties(device.raw_physical_device());
        let mut types =
            (0..).zip(types.memory_types_as_slice()).filter(|(index, _)| needs.memory_type_bits & 1 << index != 0);
        // Vulkan promises such a type for every image, and lists the best first.
        let local = types.find(|(_, kind)| kind.property_flags.contains(vk::MemoryPropertyFlags::DEVICE_LOCAL));
        let (index, _) = local.ok_or(hal::DeviceError::OutOfMemory)?;
        let allocation = vk::MemoryAllocateInfo::default().allocation_size(needs.size).memory_type_index(index);
        let memory = scopeguard::guard(raw.allocate_memory(&allocation, None).map_err(failed)?, |memory| {
            raw.free_memory(memory, None)
        });
        raw.bind_image_memory(*image, *memory, 0).map_err(failed)?;
        let (image, memory) = (scopeguard::ScopeGuard::into_inner(image), scopeguard::ScopeGuard::into_inner(memory));
        Ok(device.texture_from_raw(image, desc, None, vulkan::TextureMemory::Dedicated(memory)))
    }
}
