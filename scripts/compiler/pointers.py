# mypy: ignore-errors
"""Teach numba the project's records. Each is a bare pointer, so nothing is counted or allocated.

numba's interface for this has no types, hence the line above.
"""

import ctypes
import operator

import numpy as np
from llvmlite import ir
from numba import from_dtype, types
from numba.core import cgutils
from numba.core.typing.templates import (
    AbstractTemplate,
    AttributeTemplate,
    infer_getattr,
    infer_global,
)
from numba.extending import (
    intrinsic,
    lower_builtin,
    lower_getattr_generic,
    lower_setattr_generic,
    models,
    overload_method,
    register_model,
)

from compiler.interface import fixed_part, offset
from monocalc.runtime.records import Repeated, c_type, copy_record, fields, is_record, is_sized

BYTE, WORD = ir.IntType(8), ir.IntType(32)


class RecordType(types.Type):
    def __init__(self, kind):
        self.kind = kind
        super().__init__(f"{kind.__module__}.{kind.__name__}")


class VectorType(types.Type):
    def __init__(self, item, field):
        self.item, self.field = item, field
        super().__init__(f"{field} of {item}")


register_model(RecordType)(models.OpaqueModel)
register_model(VectorType)(models.OpaqueModel)


def numba_type(shape, field=""):
    """The type of what a kernel reads from a field. Narrow numbers are widened, as in Python."""
    if isinstance(shape, Repeated):
        return VectorType(shape.item, field)
    if is_record(shape):
        return RecordType(shape)
    return {"b": types.boolean, "i": types.int64, "u": types.uint64, "f": types.float64}[
        np.dtype(shape).kind
    ]


@infer_getattr
class _Fields(AttributeTemplate):
    key = RecordType

    def generic_resolve(self, record, name):
        if name in fields(record.kind):
            return numba_type(fields(record.kind)[name], f"{record.kind.__name__}.{name}")


@infer_global(operator.getitem)
class _GetItem(AbstractTemplate):
    def generic(self, arguments, _):
        vector, index = arguments
        if isinstance(vector, VectorType) and isinstance(
            index, types.Integer | types.IntEnumMember
        ):
            return numba_type(vector.item, vector.field)(vector, types.int64)


@infer_global(operator.setitem)
class _SetItem(AbstractTemplate):
    def generic(self, arguments, _):
        if isinstance(vector := arguments[0], VectorType):
            return types.none(vector, types.int64, numba_type(vector.item))


@infer_global(copy_record)
class _Copy(AbstractTemplate):
    def generic(self, arguments, _):
        if isinstance(arguments[0], RecordType) and arguments[0] == arguments[1]:
            return types.none(*arguments)


@lower_getattr_generic(RecordType)
def _get_field(context, builder, record, pointer, name):
    return _load(context, builder, *_field(builder, record.kind, pointer, name))


@lower_setattr_generic(RecordType)
def _set_field(context, builder, signature, arguments, name):
    place = _field(builder, signature.args[0].kind, arguments[0], name)
    _store(context, builder, *place, arguments[1], signature.args[1])


@lower_builtin(operator.getitem, VectorType, types.Integer)
def _get_item(context, builder, signature, arguments):
    return _load(context, builder, *_item(builder, signature.args[0], *arguments))


@lower_builtin(operator.setitem, VectorType, types.Integer, types.Any)
def _set_item(context, builder, signature, arguments):
    place = _item(builder, signature.args[0], *arguments[:2])
    _store(context, builder, *place, arguments[2], signature.args[2])
    return context.get_dummy_value()


@lower_builtin(copy_record, RecordType, RecordType)
def _copy(context, builder, signature, arguments):
    kind = signature.args[0].kind
    size = (
        _header(builder, arguments[1]) if is_sized(kind) else WORD(ctypes.sizeof(fixed_part(kind)))
    )
    cgutils.raw_memmove(builder, *arguments, size, 1)
    return context.get_dummy_value()


def _field(builder, kind, pointer, name):
    shape, address = (
        fields(kind)[name],
        builder.gep(pointer, [WORD(offset(kind, name))], inbounds=True),
    )
    if is_sized(shape):
        address = builder.gep(pointer, [_header(builder, address)], inbounds=True)
    return address, shape, f"{kind.__name__}.{name}"


def _item(builder, vector, pointer, index):
    distance = builder.mul(
        builder.trunc(index, WORD), WORD(ctypes.sizeof(c_type(vector.item, {}))), flags=["nsw"]
    )
    return builder.gep(pointer, [distance], inbounds=True), vector.item, vector.field


def _header(builder, address):
    """A size or an offset. No kernel changes one, so LLVM may read it once for a whole loop."""
    number = builder.load(builder.bitcast(address, WORD.as_pointer()))
    number.set_metadata("invariant.load", builder.module.add_metadata([]))
    return number


def _load(context, builder, address, shape, field):
    if isinstance(shape, Repeated) or is_record(shape):
        return address
    stored = from_dtype(np.dtype(shape))
    number = _apart(
        builder,
        builder.load(builder.bitcast(address, context.get_data_type(stored).as_pointer())),
        field,
    )
    return context.cast(
        builder,
        context.data_model_manager[stored].from_data(builder, number),
        stored,
        numba_type(shape),
    )


def _store(context, builder, address, shape, field, value, given):
    stored = from_dtype(np.dtype(shape))
    number = context.data_model_manager[stored].as_data(
        builder, context.cast(builder, value, given, stored)
    )
    _apart(
        builder, builder.store(number, builder.bitcast(address, number.type.as_pointer())), field
    )


def _apart(builder, access, field):
    """Tell LLVM that no two fields overlap, so that it can keep them in registers and vectors."""
    node, zero = builder.module.add_metadata, ir.IntType(64)(0)
    own = node([field, node(["records"]), zero])
    access.set_metadata("tbaa", node([own, own, zero]))
    return access


@intrinsic
def _leading_zeros(_, number):
    return number(number), lambda context, builder, _, given: builder.ctlz(
        *given, cgutils.false_bit
    )


@overload_method(types.Integer, "bit_length")
def _bit_length(number):
    """Of a number that is not negative. It is one instruction, which numba does not offer."""
    return lambda number: 64 - _leading_zeros(number)
