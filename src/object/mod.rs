//! Resources, bindings and pipelines. A handle is the pointer to one of these in its `Arc`.
//!
//! Creation always reads the same way: validate, then build from the checked descriptor. A failed creation gives an
//! invalid object, which has the same type but no owner and no hal object.

mod bind_group;
mod buffer;
mod external_texture;
mod hints;
mod layout;
mod mapping;
mod pipeline;
mod query_set;
mod sampler;
mod shader_module;
mod texture;

use std::sync::Arc;

pub use bind_group::*;
pub use buffer::*;
pub use external_texture::*;
pub use hints::*;
pub use layout::*;
pub use mapping::*;
pub use pipeline::*;
pub use query_set::*;
pub use sampler::*;
pub use shader_module::*;
pub use texture::*;

use crate::model::Identity;
use crate::runtime::Context;

/// Anything that belongs to a device.
pub trait Object: Send + Sync + 'static {
    fn id(&self) -> &Identity;
    fn context(&self) -> &Arc<Context>;
}

/// An object whose invalid form needs nothing from its descriptor but the label.
pub trait Invalid {
    fn invalid(context: &Arc<Context>, label: &str) -> Self;
}

/// Makes a type with a `context` field an [`Object`] that dereferences to the facts in the given field.
macro_rules! object {
    ($object:ty, $facts:ty, $($field:ident).+) => {
        impl $crate::object::Object for $object {
            fn id(&self) -> &$crate::model::Identity {
                &self.$($field).+.id
            }

            fn context(&self) -> &std::sync::Arc<$crate::runtime::Context> {
                &self.context
            }
        }

        impl std::ops::Deref for $object {
            type Target = $facts;

            #[inline(always)]
            fn deref(&self) -> &$facts {
                &self.$($field).+
            }
        }
    };
    ($object:ty) => {
        impl $crate::object::Object for $object {
            fn id(&self) -> &$crate::model::Identity {
                &self.id
            }

            fn context(&self) -> &std::sync::Arc<$crate::runtime::Context> {
                &self.context
            }
        }
    };
}

pub(crate) use object;
