// RUN: %tblgen -gen-builders -I%S/Inputs %s -o %t
// RUN: FileCheck %s --input-file=%t
// RUN: FileCheck %s --input-file=%t --check-prefix=DEF

// The two halves, for a header and a source file, have the same between them.
// RUN: %tblgen -gen-builder-decls -I%S/Inputs %s \
// RUN:   | FileCheck %s --implicit-check-not=::Definition
// RUN: %tblgen -gen-builder-defs -I%S/Inputs %s \
// RUN:   | FileCheck %s --check-prefixes=DEF,INSTANCE --implicit-check-not=OpBuilder

include "Base.td"

// DEF-LABEL: struct AFieldsOpSpec<Op>::Definition
// DEF: {"input", bkd::FieldKind::Operand, bkd::Arity::One, bkd::Needed},
// DEF: {"extra", bkd::FieldKind::Operand, bkd::Arity::Optional, /*flags=*/0},
// DEF: /*numFields=*/5, /*numOperands=*/2, /*numResults=*/0,
// INSTANCE: template struct AFieldsOpSpec<::test::AFieldsOp>;
// CHECK-LABEL: struct AFieldsOpFields {
// CHECK-SAME: enum : unsigned { InputField, ExtraField, PassNameField, WidthField, QuietField };
// CHECK: struct {{.*}} AFieldsOpBuilder
// CHECK: /// Required operand `input`: 32-bit signless integer. Takes `Value`.
// CHECK-NEXT: auto
// CHECK-NEXT: input(bkd::Checked<bkd::ValueArg, Op, AFieldsOpFields::InputField> value, {{.*}}) &&
// CHECK: return AFieldsOpBuilder<Op, bk::Set, PassNameState>
// CHECK: `IntegerAttr`. Default: `4`.
// CHECK-NEXT: AFieldsOpBuilder{{$}}
// CHECK-NEXT: width(bkd::Checked<bkd::AttrArg<bkd::IntegerKind</*Width=*/64>>, {{.*}}> value, {{.*}}) &&
// CHECK: quiet(bkd::Checked<bkd::AttrArg<bkd::UnitKind>, {{.*}}> value = true, {{.*}}) &&
// CHECK: struct AFieldsOpSpec :
// CHECK: static_assert(InputState::isGiven,
// CHECK-NEXT: "test.fields: required operand 'input' is not set; call .input(Value)"
// CHECK-NEXT: static_assert(PassNameState::isGiven,
// CHECK-NEXT: "test.fields: required attribute 'pass_name' is not set; call .passName(StringRef)"
// CHECK-NEXT: }
def AFieldsOp : Test_Op<"fields"> {
  let arguments = (ins I32:$input, Optional<I32>:$extra, StrAttr:$pass_name,
                       DefaultValuedAttr<I64Attr, "4">:$width, UnitAttr:$quiet);
}

// CHECK-LABEL: struct {{.*}} BNamesOpBuilder
// CHECK: {{^}}  operand0(
// CHECK: {{^}}  operands(
// CHECK: {{^}}  else_(
// CHECK: {{^}}  alloca_(
// CHECK: {{^}}  build_(
// CHECK: {{^}}  volatile_(
// CHECK: {{^}}  cConv(
// CHECK: {{^}}  min(
// CHECK: {{^}}  min_(
// CHECK: {{^}}  result(
def BNamesOp : Test_Op<"names"> {
  let arguments = (ins I32, Variadic<I32>, I32:$else, I32:$alloca, I32:$build,
                       I32:$volatile_, I32:$CConv, I32:$min);
  let results = (outs AnyType);
}

// What the format may leave out is optional, and its pairs get a mixed setter.
// DEF-LABEL: struct CFormatOpSpec<Op>::Definition
// DEF: {"needed", {{.*}} bkd::Needed},
// DEF: {"grouped", {{.*}}=*/0},
// DEF: {"listed", {{.*}}=*/0},
// DEF: {"body", {{.*}}=*/0},
// DEF: properties.operandSegmentSizes = {state.slots.count(NeededField), state.slots.count(GroupedField), state.slots.count(ListedField), state.slots.count(DynamicSizesField)};
// CHECK-LABEL: struct CFormatOpFields {
// CHECK: mixedSizes(bkd::Checked<bkd::MixedListArg, {{.*}}> value, {{.*}})
def CFormatOp : Test_Op<"format", [AttrSizedOperandSegments]> {
  let arguments = (ins Variadic<I32>:$needed, Variadic<I32>:$grouped,
                       Variadic<I32>:$listed, Variadic<Index>:$dynamic_sizes,
                       DenseI64ArrayAttr:$static_sizes);
  let regions = (region AnyRegion:$body);
  let assemblyFormat = [{
    `(` $needed `)` `?` (`[` $grouped^ `]`)? oilist(`list` $listed)
    custom<DynamicIndexList>($dynamic_sizes, $static_sizes) ($body^)? attr-dict
  }];
  let skipDefaultBuilders = 1;
  let builders = [OpBuilder<(ins)>];
}
def : Recipe<"test.format", []>;

// Traits give result types even where ODS adds no inference.
// DEF-LABEL: struct DResultsOpSpec<Op>::Definition
// DEF: bkd::Checked<bkd::TypeArg, {{.*}}>::of(state.getBuilder().getIntegerType(1)).store(state, FixedField);
// DEF: bkd::Checked<bkd::TypeArg, {{.*}}>::of(typeOf(state.slots.getValue(InputField))).store(state, SameField);
// CHECK-LABEL: struct DResultsOpFields {
// CHECK: template <class Op, class InputState, class FreeState>
def DResultsOp : Test_Op<"results", [AllTypesMatch<["input", "same"]>]> {
  let arguments = (ins AnyType:$input);
  let results = (outs I1:$fixed, AnyType:$same, AnyType:$free);
}

// A dollar sign in a string is no placeholder.
// DEF-LABEL: struct ERecipeOpSpec<Op>::Definition
// DEF: if (bkd::wantsDefault(state, LabelField))
// DEF-NEXT: ("$input").store(state, LabelField);
// DEF: if (bkd::wantsDefault(state, ElementField) && bkd::expectType<VectorType>(state, InputField, {{.*}}, "VectorType"))
// DEF: plan.setArguments(typeOf(state.slots.getValue(InputField)));
// DEF: plan.terminatorName = "test.fields";
// CHECK-LABEL: struct ERecipeOpFields {
// CHECK: lanes(bkd::Checked<bkd::ValueArg, {{.*}}> value, {{.*}})
// CHECK: body(bkd::BodyArg<{{.*}}> value, {{.*}})
def ERecipeOp : Test_Op<"recipe"> {
  let arguments = (ins AnyType:$input, StrAttr:$label);
  let results = (outs AnyType:$element);
  let regions = (region AnyRegion:$body);
}
def : Recipe<"test.recipe", [
  Alias<"input", "lanes">,
  Default<"label", [{"$input"}]>,
  ResultTypes<"elementOf($input<VectorType>)">,
  BlockArguments<"body", "typeOf($input)">,
  EndsWith<"body", "test.fields">]>;

// CHECK: template <> struct Generated<::test::AFieldsOp> {
// CHECK: using Start = {{.*}}AFieldsOpBuilder<::test::AFieldsOp, Unset, Unset>;
