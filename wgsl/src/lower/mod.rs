//! Makes naga IR for one entry point, with its overrides replaced by their values.
//!
//! naga has pointer parameters only in part, so a function is lowered once for each combination of variables that
//! its pointers and handles lead to. See [`place`].

mod budget;
mod builder;
mod builtin;
mod call;
mod entry;
mod expression;
mod external;
mod global;
mod loops;
mod packed;
mod place;
mod statement;
mod texture;

use naga::Handle;
use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};
use rustc_hash::FxHashMap;

use self::builder::Builder;
use crate::diagnostic::{Result, bail, error, give_up};
use crate::eval::{Value, number};
use crate::ir::{self, Code, GlobalId};
use crate::types::{Count, Scalar, Space, Type, Types};
use crate::{Diagnostic, Program, Span, limits};

/// One pipeline stage.
#[derive(Debug)]
pub struct Lowered {
    /// Holds the entry point, under its own name, and what it uses.
    pub module: naga::Module,
    pub info: ModuleInfo,
    /// All zero, unless this is a compute shader.
    pub workgroup_size: [u32; 3],
    /// What counts against `maxComputeWorkgroupStorageSize`.
    pub workgroup_bytes: u64,
    /// How many values of `global_invocation_index` or `workgroup_index` one workgroup takes; 0 if neither is an input.
    pub indices_per_workgroup: u64,
}

impl Program {
    /// Lowers the entry point `name`. `constants` are values for overrides, by [key](crate::reflect::Override::key).
    ///
    /// The error is a pipeline-creation error. This recurses as deeply as statements nest, with large frames.
    pub fn lower(&self, name: &str, constants: &[(impl AsRef<str>, f64)]) -> std::result::Result<Lowered, Diagnostic> {
        let constants = constants.iter().map(|(key, value)| (key.as_ref(), *value)).collect();
        lower(self, name, constants).map_err(|error| *error)
    }
}

struct Lowering<'a> {
    program: &'a Program,
    module: naga::Module,
    /// The value of each override that is used. A failure counts only if something asks for that value.
    overrides: Vec<Option<Result<Value>>>,
    /// The value of each [`Count::Computed`] that has been asked for.
    counts: FxHashMap<Code, u32>,
    types: FxHashMap<Type, Handle<naga::Type>>,
    globals: FxHashMap<GlobalId, Handle<naga::GlobalVariable>>,
    externals: FxHashMap<GlobalId, external::Parts>,
    /// Composite constants, by address. The value is kept so that the address stays its own.
    constants: FxHashMap<(usize, Type), (Value, Handle<naga::Constant>)>,
    instances: call::Instances,
    /// Set by `discard` where the invocation has to go on as a helper.
    discarded: Option<Handle<naga::GlobalVariable>>,
    budget: budget::Budget,
}

fn lower(program: &Program, name: &str, constants: FxHashMap<&str, f64>) -> Result<Lowered> {
    let mut functions = (0..).zip(&program.module.functions);
    let found = functions.find(|(_, function)| program.text(function.name) == name);
    let Some((id, function @ ir::Function { entry: Some(entry), .. })) = found else {
        bail!(Span::default(), "there is no entry point `{name}`");
    };
    let mut lowering = Lowering {
        program,
        module: naga::Module::default(),
        overrides: vec![None; program.module.overrides.len()],
        counts: FxHashMap::default(),
        types: FxHashMap::default(),
        globals: FxHashMap::default(),
        externals: FxHashMap::default(),
        constants: FxHashMap::default(),
        instances: call::Instances::default(),
        discarded: None,
        budget: budget::Budget::default(),
    };
    lowering.evaluate_overrides(function, constants)?;
    let workgroup_size = lowering.workgroup_size(entry)?;
    let workgroup_bytes = lowering.measure_variables(function)?;
    let function = lowering.entry_function(id, entry, workgroup_size)?;
    lowering.module.entry_points.push(naga::EntryPoint {
        name: name.to_owned(),
        stage: entry.stage,
        early_depth_test: None,
        // Filled in after validation, which has limits of its own and wants one dimension if there are subgroups.
        workgroup_size: workgroup_size.map(|size| size.min(1)),
        workgroup_size_overrides: None,
        function,
        mesh_info: None,
        task_payload: None,
        incoming_ray_payload: None,
    });
    lowering.lower_instances()?;
    let mut module = lowering.module;
    lowering.budget.check_calls(module.global_variables.len())?;
    let info = validate(&module)?;
    module.entry_points[0].workgroup_size = workgroup_size;
    let indices = entry.inputs.iter().map(|input| match input.io {
        ir::Io::GlobalInvocationIndex => workgroup_size.map(u64::from).into_iter().fold(1, u64::saturating_mul),
        ir::Io::WorkgroupIndex => 1,
        _ => 0,
    });
    Ok(Lowered { module, info, workgroup_size, workgroup_bytes, indices_per_workgroup: indices.max().unwrap_or(0) })
}

/// The checker has already compared the shader with the device's features, and has the last word on uniformity.
fn validate(module: &naga::Module) -> Result<ModuleInfo> {
    let mut validator =
        Validator::new(ValidationFlags::all() - ValidationFlags::CONTROL_FLOW_UNIFORMITY, Capabilities::all());
    validator
        .validate(module)
        .or_else(|error| give_up!(Span::default(), "the stage cannot be translated: {:?}", error.as_inner()))
}

/// Converts a value from the API as WebIDL does.
fn given_value(value: f64, scalar: Scalar) -> Option<Value> {
    match scalar {
        _ if !value.is_finite() => None,
        Scalar::Bool => Some(Value::Bool(value != 0.0)),
        _ if scalar.is_float() => number::round(scalar, value).ok().map(Value::Float),
        _ => scalar.range().contains(&(value as i64)).then_some(Value::Int(value as i64)),
    }
}

impl<'a> Lowering<'a> {
    fn table(&self) -> &'a Types {
        &self.program.module.types
    }

    fn evaluate_overrides(&mut self, entry: &ir::Function, mut constants: FxHashMap<&str, f64>) -> Result<()> {
        for (id, constant) in self.program.module.overrides.iter().enumerate() {
            let (span, name) = (constant.name, self.program.text(constant.name));
            let given = constants.remove(self.program.override_key(constant).as_str());
            let scalar = self.table().leaf(constant.ty).unwrap_or(Scalar::Bool);
            self.overrides[id] = match (given, constant.initializer) {
                (Some(value), _) => match given_value(value, scalar) {
                    Some(value) => Some(Ok(value)),
                    None => bail!(span, "the value {value} for `{name}` cannot be represented as {scalar}"),
                },
                _ if !entry.effects.overrides.contains(id) => None,
                (None, Some(code)) => Some(self.evaluate(code)),
                (None, None) => bail!(span, "the override `{name}` has no default, and was given no value"),
            };
        }
        constants.keys().min().map_or(Ok(()), |key| Err(error!(Span::default(), "there is no override `{key}`")))
    }

    /// The value of an override-expression.
    fn evaluate(&mut self, code: Code) -> Result<Value> {
        let slot = Builder::new(self, 0).code(code)?;
        Ok(slot.known().expect("the checker allows only override-expressions here").clone())
    }

    fn positive(&self, value: Value, span: Span, what: &str) -> Result<u32> {
        let value = value.int();
        u32::try_from(value)
            .ok()
            .filter(|&value| value > 0)
            .ok_or_else(|| error!(span, "{what} must be positive, not {value}"))
    }

    fn evaluate_positive(&mut self, code: Code, what: &str) -> Result<u32> {
        let value = self.evaluate(code)?;
        self.positive(value, self.program.module.node(code.end - 1).span, what)
    }

    fn override_value(&self, id: ir::OverrideId) -> Result<Value> {
        self.overrides[id as usize].clone().expect("an override is evaluated before whatever uses it")
    }

    /// [`Types::count`], with overrides applied.
    fn count(&mut self, ty: Type) -> Result<Option<u32>> {
        const WHAT: &str = "an element count";
        let Type::Array(id) = ty else { return Ok(self.table().count(ty)) };
        match self.table().array(id).count {
            Count::Fixed(count) => Ok(Some(count)),
            Count::Runtime => Ok(None),
            Count::Computed(code) => {
                if !self.counts.contains_key(&code) {
                    let count = self.evaluate_positive(code, WHAT)?;
                    self.counts.insert(code, count);
                }
                Ok(Some(self.counts[&code]))
            }
            Count::Override(id) => {
                let name = self.program.module.overrides[id as usize].name;
                self.positive(self.override_value(id)?, name, WHAT).map(Some)
            }
        }
    }

    fn workgroup_size(&mut self, entry: &ir::Entry) -> Result<[u32; 3]> {
        let mut size = [u32::from(entry.stage == naga::ShaderStage::Compute); 3];
        for (size, &code) in size.iter_mut().zip(&entry.workgroup_size) {
            *size = self.evaluate_positive(code, "a workgroup size")?;
        }
        Ok(size)
    }

    /// Checks the variables that an entry point uses, and returns the workgroup storage that they need.
    fn measure_variables(&mut self, entry: &ir::Function) -> Result<u64> {
        let mut bytes = 0;
        for global in entry.effects.globals.ones().map(|id| &self.program.module.globals[id]) {
            let (ty, types) = (global.memory.store, self.table());
            let size = match (ty, self.count(ty)?) {
                (Type::Array(_), Some(count)) => u64::from(count) * u64::from(types.offset(ty, 1)),
                _ => types.layout(ty).size.into(),
            };
            if size >= limits::TYPE_BYTES {
                bail!(global.name, "a variable must be smaller than {} bytes", limits::TYPE_BYTES);
            }
            match global.memory.space {
                Space::Private => self.count_variable(ty, global.name)?,
                Space::Workgroup => bytes += size.next_multiple_of(16),
                _ => {}
            }
        }
        Ok(bytes)
    }

    fn count_variable(&mut self, ty: Type, name: Span) -> Result<()> {
        self.budget.add_variable(self.table().layout(ty).size, name)
    }
}
