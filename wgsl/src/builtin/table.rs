//! The one table of operators and built-in functions.

use naga::{
    AtomicFunction, Barrier, BinaryOperator, CollectiveOperation, DerivativeAxis, DerivativeControl, Direction,
    MathFunction, RelationalFunction, SubgroupOperation, UnaryOperator,
};

use super::overload::Dimension::{C, N, R};
use super::overload::Pattern::{self, *};
use super::overload::{Overload, Scalars};
use super::{Atomic, Builtin, Operation, Subgroup, texture};
use crate::types::{Pair, Scalar, Type};

const BOOL: Scalars = Scalars::of(&[Scalar::Bool]);
const F32: Scalars = Scalars::of(&[Scalar::F32]);
const INT32: Scalars = Scalars::of(&[Scalar::I32, Scalar::U32]);
const INTEGER: Scalars = INT32.with(Scalar::AbstractInt);
const FLOAT: Scalars = Scalars::of(&[Scalar::AbstractFloat, Scalar::F32, Scalar::F16]);
const SIGNED: Scalars = FLOAT.with(Scalar::AbstractInt).with(Scalar::I32);
const NUMBER: Scalars = SIGNED.with(Scalar::U32);
const SCALAR: Scalars = NUMBER.with(Scalar::Bool);

const FLAG: Pattern = Exact(Type::BOOL);
const WORD: Pattern = Exact(Type::U32);
const VOID: Pattern = Exact(Type::Void);

const fn vector(width: u8, scalar: Scalar) -> Pattern {
    Exact(Type::Vector(width, scalar))
}

/// Overloads, each as `what T can be: (parameters) -> result`.
macro_rules! overloads {
    ($($scalars:expr => ($($parameter:expr),*) -> $result:expr);+ $(;)?) => {
        const { &[$(Overload { scalars: $scalars, parameters: &[$($parameter),*], result: $result }),+] }
    };
}

pub fn unary(operator: UnaryOperator) -> Builtin {
    let overloads: &[_] = match operator {
        UnaryOperator::Negate => overloads!(SIGNED => (Any) -> Any),
        UnaryOperator::LogicalNot => overloads!(BOOL => (Any) -> Any),
        UnaryOperator::BitwiseNot => overloads!(INTEGER => (Any) -> Any),
    };
    Builtin { operation: Operation::Unary(operator), overloads }
}

pub fn binary(operator: BinaryOperator) -> Builtin {
    use BinaryOperator::*;
    let overloads: &[_] = match operator {
        Add | Subtract => overloads! {
            NUMBER => (Any, Any) -> Any;
            NUMBER => (Any, T) -> Any;
            NUMBER => (T, Any) -> Any;
            FLOAT => (Matrix(C, R), Matrix(C, R)) -> Matrix(C, R);
        },
        Multiply => overloads! {
            NUMBER => (Any, Any) -> Any;
            NUMBER => (Any, T) -> Any;
            NUMBER => (T, Any) -> Any;
            FLOAT => (Matrix(C, R), Vector(C)) -> Vector(R);
            FLOAT => (Vector(R), Matrix(C, R)) -> Vector(C);
            FLOAT => (Matrix(N, R), Matrix(C, N)) -> Matrix(C, R);
            FLOAT => (Matrix(C, R), T) -> Matrix(C, R);
            FLOAT => (T, Matrix(C, R)) -> Matrix(C, R);
        },
        Divide | Modulo => overloads! {
            NUMBER => (Any, Any) -> Any;
            NUMBER => (Any, T) -> Any;
            NUMBER => (T, Any) -> Any;
        },
        Equal | NotEqual => overloads!(SCALAR => (Any, Any) -> Like(Scalar::Bool)),
        Less | LessEqual | Greater | GreaterEqual => overloads!(NUMBER => (Any, Any) -> Like(Scalar::Bool)),
        And | InclusiveOr => overloads!(INTEGER.with(Scalar::Bool) => (Any, Any) -> Any),
        ExclusiveOr => overloads!(INTEGER => (Any, Any) -> Any),
        LogicalAnd | LogicalOr => overloads!(BOOL => (T, T) -> T),
        ShiftLeft | ShiftRight => overloads!(INTEGER => (Any, Like(Scalar::U32)) -> Any),
    };
    Builtin { operation: Operation::Binary(operator), overloads }
}

#[rustfmt::skip]
pub fn function(name: &str) -> Option<Builtin> {
    use CollectiveOperation::{ExclusiveScan, InclusiveScan, Reduce};
    use MathFunction as M;
    use SubgroupOperation as S;
    use texture::Function as Tex;

    type Row = (Operation, &'static [Overload]);
    let math = |function, overloads| -> Row { (Operation::Math(function), overloads) };
    let float = |function| math(function, overloads!(FLOAT => (Any) -> Any));
    let float2 = |function| math(function, overloads!(FLOAT => (Any, Any) -> Any));
    let float3 = |function| math(function, overloads!(FLOAT => (Any, Any, Any) -> Any));
    let bits = |function| math(function, overloads!(INT32 => (Any) -> Any));
    let relational = |function| -> Row { (Operation::Relational(function), overloads!(BOOL => (Any) -> T)) };
    let derivative = |axis, control| -> Row { (Operation::Derivative(axis, control), overloads!(F32 => (Any) -> Any)) };
    let texture = |function| -> Row { (Operation::Texture(function), &[]) };
    let atomic = |function, overloads| -> Row { (Operation::Atomic(function), overloads) };
    let modify = |function| atomic(Atomic::Modify(function), overloads!(INT32 => (AtomicPointer, T) -> T));
    let barrier = |kind| -> Row { (Operation::Barrier(kind), overloads!(BOOL => () -> VOID)) };
    let subgroup = |function, overloads| -> Row { (Operation::Subgroup(function), overloads) };
    let lanes = |function| subgroup(function, overloads!(NUMBER => (Any) -> Any));
    let lane = |function| subgroup(function, overloads!(NUMBER => (Any, Integer) -> Any));
    let relative = |function| subgroup(function, overloads!(NUMBER => (Any, WORD) -> Any));
    let arithmetic = |operation, kind| lanes(Subgroup::Collective(operation, kind));
    let bitwise = |operation| subgroup(Subgroup::Collective(operation, Reduce), overloads!(INT32 => (Any) -> Any));
    let vote = |operation| subgroup(Subgroup::Collective(operation, Reduce), overloads!(BOOL => (T) -> T));

    let (operation, overloads): Row = match name {
        "all" => relational(RelationalFunction::All),
        "any" => relational(RelationalFunction::Any),
        "select" => (Operation::Select, overloads! {
            SCALAR => (Any, Any, FLAG) -> Any;
            SCALAR => (Any, Any, Like(Scalar::Bool)) -> Any;
        }),
        "arrayLength" => (Operation::ArrayLength, overloads!(BOOL => (RuntimeArrayPointer) -> WORD)),

        "abs" => math(M::Abs, overloads!(NUMBER => (Any) -> Any)),
        "acos" => float(M::Acos),
        "acosh" => float(M::Acosh),
        "asin" => float(M::Asin),
        "asinh" => float(M::Asinh),
        "atan" => float(M::Atan),
        "atanh" => float(M::Atanh),
        "atan2" => float2(M::Atan2),
        "ceil" => float(M::Ceil),
        "clamp" => math(M::Clamp, overloads!(NUMBER => (Any, Any, Any) -> Any)),
        "cos" => float(M::Cos),
        "cosh" => float(M::Cosh),
        "countLeadingZeros" => bits(M::CountLeadingZeros),
        "countOneBits" => bits(M::CountOneBits),
        "countTrailingZeros" => bits(M::CountTrailingZeros),
        "cross" => math(M::Cross, overloads!(FLOAT => (Triple, Triple) -> Triple)),
        "degrees" => float(M::Degrees),
        "determinant" => math(M::Determinant, overloads!(FLOAT => (Matrix(N, N)) -> T)),
        "distance" => math(M::Distance, overloads!(FLOAT => (Any, Any) -> T)),
        "dot" => math(M::Dot, overloads!(NUMBER => (Vector(N), Vector(N)) -> T)),
        "dot4I8Packed" => math(M::Dot4I8Packed, overloads!(INT32 => (WORD, WORD) -> Exact(Type::I32))),
        "dot4U8Packed" => math(M::Dot4U8Packed, overloads!(INT32 => (WORD, WORD) -> WORD)),
        "exp" => float(M::Exp),
        "exp2" => float(M::Exp2),
        "extractBits" => math(M::ExtractBits, overloads!(INT32 => (Any, WORD, WORD) -> Any)),
        "faceForward" => math(M::FaceForward, overloads!(FLOAT => (Vector(N), Vector(N), Vector(N)) -> Vector(N))),
        "firstLeadingBit" => bits(M::FirstLeadingBit),
        "firstTrailingBit" => bits(M::FirstTrailingBit),
        "floor" => float(M::Floor),
        "fma" => float3(M::Fma),
        "fract" => float(M::Fract),
        "frexp" => math(M::Frexp, overloads!(FLOAT => (Any) -> PairOf(Pair::Frexp))),
        "insertBits" => math(M::InsertBits, overloads!(INT32 => (Any, Any, WORD, WORD) -> Any)),
        "inverseSqrt" => float(M::InverseSqrt),
        "ldexp" => math(M::Ldexp, overloads! {
            Scalars::of(&[Scalar::AbstractFloat]) => (Any, Like(Scalar::AbstractInt)) -> Any;
            FLOAT => (Any, Like(Scalar::I32)) -> Any;
        }),
        "length" => math(M::Length, overloads!(FLOAT => (Any) -> T)),
        "log" => float(M::Log),
        "log2" => float(M::Log2),
        "max" => math(M::Max, overloads!(NUMBER => (Any, Any) -> Any)),
        "min" => math(M::Min, overloads!(NUMBER => (Any, Any) -> Any)),
        "mix" => math(M::Mix, overloads!(FLOAT => (Any, Any, Any) -> Any; FLOAT => (Any, Any, T) -> Any)),
        "modf" => math(M::Modf, overloads!(FLOAT => (Any) -> PairOf(Pair::Modf))),
        "normalize" => math(M::Normalize, overloads!(FLOAT => (Vector(N)) -> Vector(N))),
        "pow" => float2(M::Pow),
        "quantizeToF16" => math(M::QuantizeToF16, overloads!(F32 => (Any) -> Any)),
        "radians" => float(M::Radians),
        "reflect" => math(M::Reflect, overloads!(FLOAT => (Vector(N), Vector(N)) -> Vector(N))),
        "refract" => math(M::Refract, overloads!(FLOAT => (Vector(N), Vector(N), T) -> Vector(N))),
        "reverseBits" => bits(M::ReverseBits),
        "round" => float(M::Round),
        "saturate" => float(M::Saturate),
        "sign" => math(M::Sign, overloads!(SIGNED => (Any) -> Any)),
        "sin" => float(M::Sin),
        "sinh" => float(M::Sinh),
        "smoothstep" => float3(M::SmoothStep),
        "sqrt" => float(M::Sqrt),
        "step" => float2(M::Step),
        "tan" => float(M::Tan),
        "tanh" => float(M::Tanh),
        "transpose" => math(M::Transpose, overloads!(FLOAT => (Matrix(C, R)) -> Matrix(R, C))),
        "trunc" => float(M::Trunc),

        "pack4x8snorm" => math(M::Pack4x8snorm, overloads!(F32 => (vector(4, Scalar::F32)) -> WORD)),
        "pack4x8unorm" => math(M::Pack4x8unorm, overloads!(F32 => (vector(4, Scalar::F32)) -> WORD)),
        "pack2x16snorm" => math(M::Pack2x16snorm, overloads!(F32 => (vector(2, Scalar::F32)) -> WORD)),
        "pack2x16unorm" => math(M::Pack2x16unorm, overloads!(F32 => (vector(2, Scalar::F32)) -> WORD)),
        "pack2x16float" => math(M::Pack2x16float, overloads!(F32 => (vector(2, Scalar::F32)) -> WORD)),
        "pack4xI8" => math(M::Pack4xI8, overloads!(INT32 => (vector(4, Scalar::I32)) -> WORD)),
        "pack4xU8" => math(M::Pack4xU8, overloads!(INT32 => (vector(4, Scalar::U32)) -> WORD)),
        "pack4xI8Clamp" => math(M::Pack4xI8Clamp, overloads!(INT32 => (vector(4, Scalar::I32)) -> WORD)),
        "pack4xU8Clamp" => math(M::Pack4xU8Clamp, overloads!(INT32 => (vector(4, Scalar::U32)) -> WORD)),
        "unpack4x8snorm" => math(M::Unpack4x8snorm, overloads!(F32 => (WORD) -> vector(4, Scalar::F32))),
        "unpack4x8unorm" => math(M::Unpack4x8unorm, overloads!(F32 => (WORD) -> vector(4, Scalar::F32))),
        "unpack2x16snorm" => math(M::Unpack2x16snorm, overloads!(F32 => (WORD) -> vector(2, Scalar::F32))),
        "unpack2x16unorm" => math(M::Unpack2x16unorm, overloads!(F32 => (WORD) -> vector(2, Scalar::F32))),
        "unpack2x16float" => math(M::Unpack2x16float, overloads!(F32 => (WORD) -> vector(2, Scalar::F32))),
        "unpack4xI8" => math(M::Unpack4xI8, overloads!(INT32 => (WORD) -> vector(4, Scalar::I32))),
        "unpack4xU8" => math(M::Unpack4xU8, overloads!(INT32 => (WORD) -> vector(4, Scalar::U32))),

        "dpdx" => derivative(DerivativeAxis::X, DerivativeControl::None),
        "dpdxCoarse" => derivative(DerivativeAxis::X, DerivativeControl::Coarse),
        "dpdxFine" => derivative(DerivativeAxis::X, DerivativeControl::Fine),
        "dpdy" => derivative(DerivativeAxis::Y, DerivativeControl::None),
        "dpdyCoarse" => derivative(DerivativeAxis::Y, DerivativeControl::Coarse),
        "dpdyFine" => derivative(DerivativeAxis::Y, DerivativeControl::Fine),
        "fwidth" => derivative(DerivativeAxis::Width, DerivativeControl::None),
        "fwidthCoarse" => derivative(DerivativeAxis::Width, DerivativeControl::Coarse),
        "fwidthFine" => derivative(DerivativeAxis::Width, DerivativeControl::Fine),

        "textureDimensions" => texture(Tex::Dimensions),
        "textureGather" => texture(Tex::Gather),
        "textureGatherCompare" => texture(Tex::GatherCompare),
        "textureLoad" => texture(Tex::Load),
        "textureNumLayers" => texture(Tex::NumLayers),
        "textureNumLevels" => texture(Tex::NumLevels),
        "textureNumSamples" => texture(Tex::NumSamples),
        "textureSample" => texture(Tex::Sample),
        "textureSampleBaseClampToEdge" => texture(Tex::SampleBaseClampToEdge),
        "textureSampleBias" => texture(Tex::SampleBias),
        "textureSampleCompare" => texture(Tex::SampleCompare),
        "textureSampleCompareLevel" => texture(Tex::SampleCompareLevel),
        "textureSampleGrad" => texture(Tex::SampleGrad),
        "textureSampleLevel" => texture(Tex::SampleLevel),
        "textureStore" => texture(Tex::Store),

        "atomicLoad" => atomic(Atomic::Load, overloads!(INT32 => (AtomicPointer) -> T)),
        "atomicStore" => atomic(Atomic::Store, overloads!(INT32 => (AtomicPointer, T) -> VOID)),
        "atomicAdd" => modify(AtomicFunction::Add),
        "atomicSub" => modify(AtomicFunction::Subtract),
        "atomicMax" => modify(AtomicFunction::Max),
        "atomicMin" => modify(AtomicFunction::Min),
        "atomicAnd" => modify(AtomicFunction::And),
        "atomicOr" => modify(AtomicFunction::InclusiveOr),
        "atomicXor" => modify(AtomicFunction::ExclusiveOr),
        "atomicExchange" => modify(AtomicFunction::Exchange { compare: None }),
        "atomicCompareExchangeWeak" => {
            atomic(Atomic::CompareExchange, overloads!(INT32 => (AtomicPointer, T, T) -> PairOf(Pair::Exchange)))
        }

        "storageBarrier" => barrier(Barrier::STORAGE),
        "textureBarrier" => barrier(Barrier::TEXTURE),
        "workgroupBarrier" => barrier(Barrier::WORK_GROUP),
        "workgroupUniformLoad" => (Operation::WorkgroupUniformLoad, overloads! {
            BOOL => (WorkgroupPointer) -> Pointee;
        }),

        "subgroupAdd" => arithmetic(S::Add, Reduce),
        "subgroupExclusiveAdd" => arithmetic(S::Add, ExclusiveScan),
        "subgroupInclusiveAdd" => arithmetic(S::Add, InclusiveScan),
        "subgroupMul" => arithmetic(S::Mul, Reduce),
        "subgroupExclusiveMul" => arithmetic(S::Mul, ExclusiveScan),
        "subgroupInclusiveMul" => arithmetic(S::Mul, InclusiveScan),
        "subgroupMax" => arithmetic(S::Max, Reduce),
        "subgroupMin" => arithmetic(S::Min, Reduce),
        "subgroupAnd" => bitwise(S::And),
        "subgroupOr" => bitwise(S::Or),
        "subgroupXor" => bitwise(S::Xor),
        "subgroupAll" => vote(S::All),
        "subgroupAny" => vote(S::Any),
        "subgroupBallot" => subgroup(Subgroup::Ballot, overloads!(BOOL => (T) -> vector(4, Scalar::U32))),
        "subgroupElect" => subgroup(Subgroup::Elect, overloads!(BOOL => () -> FLAG)),
        "subgroupBroadcast" => lane(Subgroup::Broadcast),
        "subgroupBroadcastFirst" => lanes(Subgroup::BroadcastFirst),
        "subgroupShuffle" => lane(Subgroup::Shuffle),
        "subgroupShuffleDown" => relative(Subgroup::ShuffleDown),
        "subgroupShuffleUp" => relative(Subgroup::ShuffleUp),
        "subgroupShuffleXor" => relative(Subgroup::ShuffleXor),
        "quadBroadcast" => lane(Subgroup::QuadBroadcast),
        "quadSwapDiagonal" => lanes(Subgroup::QuadSwap(Direction::Diagonal)),
        "quadSwapX" => lanes(Subgroup::QuadSwap(Direction::X)),
        "quadSwapY" => lanes(Subgroup::QuadSwap(Direction::Y)),
        _ => return None,
    };
    Some(Builtin { operation, overloads })
}
