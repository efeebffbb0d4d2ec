<!-- How the known faults show in generated programs. docs/exploring.md describes this file. -->
<causes>
  <cause fault="enum-class-names" of="value" outcome="wrong" traits="enum-class" shows="_ZN"/>
  <cause fault="base-class-members" of="value" outcome="missing" traits="derived" shows="__b_"/>
  <cause fault="char16-type" of="type" outcome="wrong" traits="char16_t"/>
  <cause fault="char16-type" of="type" outcome="wrong" traits="char32_t"/>
  <cause fault="char16-type" of="type" outcome="wrong" traits="wchar_t"/>
  <cause fault="predicate-bools" of="value" outcome="missing" traits="bool in-register"/>
  <cause fault="aliased-local-undescribed" of="value" outcome="missing" traits="address-taken"/>
  <cause fault="live-local-optimized-out" of="value" outcome="unavailable" traits="in-register"/>
  <cause fault="live-local-optimized-out" of="value" outcome="unavailable" traits="capture"/>
  <cause fault="live-local-optimized-out" of="value" outcome="unavailable" traits="member"/>
  <cause fault="const-pointer-type" of="type" outcome="wrong" traits="member" shows="const "/>
  <cause fault="inlined-declarations" of="value" outcome="missing" traits="inlined shared"/>
  <cause fault="inlined-declarations" of="value" outcome="missing" traits="inlined static"/>
  <cause fault="inlined-declarations" of="value" outcome="missing" traits="inlined capture"/>
  <!-- Even under -G, nvcc inlines a lambda whose arguments are large enough. -->
  <cause fault="inlined-declarations" of="value" outcome="missing" traits="lambda shared"/>
  <cause fault="low-half-used" of="value" outcome="missing" traits="64-bit enum in-register"/>
  <cause fault="unused-grid-constant" of="value" outcome="missing" traits="const dead in-memory kernel-parameter"/>
  <cause fault="large-parameter-undescribed" of="value" outcome="missing" traits="long-array parameter unread"/>
  <cause fault="large-parameter-undescribed" of="value" outcome="missing" traits="long-array kernel-parameter unread"/>
  <cause fault="large-parameter-undescribed" of="value" outcome="missing" traits="long-array reference"/>
  <cause fault="enum-in-wrong-scope" of="type" outcome="wrong" traits="enum" shows="::E"/>
  <!-- nvcc 12.1 does the same to structs. -->
  <cause fault="enum-in-wrong-scope" of="type" outcome="wrong" traits="struct" shows="::S"/>
  <!-- A variable that only such an assignment reads goes with it. -->
  <cause fault="unread-assignments" of="value" outcome="missing" traits="dead in-register"/>
  <cause fault="unread-assignments" of="value" outcome="wrong" traits="dead-store in-register"/>
  <!-- Any register that a callee has saved and reused, from frame 1 on. -->
  <cause fault="caller-registers" of="value" outcome="wrong" traits="caller in-register"/>
  <cause fault="caller-registers" of="value" outcome="wrong" traits="caller capture"/>
  <cause fault="caller-registers" of="value" outcome="wrong" traits="caller member"/>
  <cause fault="caller-registers" of="value" outcome="unreadable" traits="caller in-register"/>
  <cause fault="caller-registers" of="value" outcome="unreadable" traits="caller capture"/>
  <cause fault="caller-registers" of="value" outcome="unreadable" traits="caller member"/>
  <!-- Past its last use, the cubin maps only one half of a 64-bit register. That may be an address, a lambda's `this`,
       or the spent copy by which a live variable is described after a loop. -->
  <cause fault="lambda-captures" of="value" outcome="wrong" traits="in-register 64-bit"/>
  <cause fault="lambda-captures" of="value" outcome="wrong" traits="in-register double"/>
  <cause fault="lambda-captures" of="value" outcome="wrong" traits="dead capture"/>
  <cause fault="lambda-captures" of="value" outcome="unreadable" traits="dead capture"/>
  <cause fault="lambda-captures" of="value" outcome="wrong" traits="dead member"/>
  <cause fault="lambda-captures" of="value" outcome="unreadable" traits="dead member"/>
  <cause fault="lambda-captures" of="value" outcome="wrong" traits="dead pointer"/>
  <cause fault="lambda-captures" of="value" outcome="unreadable" traits="dead pointer"/>
  <cause fault="lambda-captures" of="value" outcome="wrong" traits="dead reference"/>
  <cause fault="lambda-captures" of="value" outcome="unreadable" traits="dead reference"/>
  <cause fault="lambda-captures" of="value" outcome="wrong" traits="dead in-memory parameter"/>
  <cause fault="lambda-captures" of="value" outcome="unreadable" traits="dead in-memory parameter"/>
  <cause fault="reference-parameter" of="value" outcome="unreadable" traits="reference"/>
  <cause fault="rdc-local-memory" of="value" outcome="wrong" traits="rdc in-memory"/>
  <cause fault="rdc-local-memory" of="value" outcome="unreadable" traits="rdc in-memory"/>
  <!-- nvcc often keeps a reference or a pointer to an aggregate in local memory. -->
  <cause fault="rdc-local-memory" of="value" outcome="unreadable" traits="rdc array reference"/>
  <cause fault="rdc-local-memory" of="value" outcome="unreadable" traits="rdc array pointer"/>
  <cause fault="rdc-local-memory" of="value" outcome="unreadable" traits="rdc struct reference"/>
  <cause fault="rdc-local-memory" of="value" outcome="unreadable" traits="rdc struct pointer"/>
  <cause fault="rdc-shared-in-method" of="value" outcome="missing" traits="rdc shared method"/>
  <cause fault="rdc-shared-in-method" of="value" outcome="missing" traits="rdc shared template"/>
  <cause fault="rdc-shared-in-method" of="value" outcome="missing" traits="rdc static method"/>
  <cause fault="rdc-shared-in-method" of="value" outcome="missing" traits="rdc static template"/>
  <cause fault="caller-of-inlined" of="value" outcome="wrong" traits="far-caller in-memory inlined"/>
  <cause fault="rdc-static-kernel-name" of="frames" outcome="wrong" traits="rdc static-function" shows="_Z"/>
  <cause fault="realigned-stack" of="frames" outcome="wrong" traits="realigned"/>
  <cause fault="realigned-stack" of="value" outcome="wrong" traits="realigned caller"/>
  <cause fault="realigned-stack" of="value" outcome="unreadable" traits="realigned caller"/>
  <cause fault="packed-argument" of="program" outcome="crash" shows="Misaligned Address"/>
  <cause fault="packed-argument" of="value" outcome="wrong" traits="packed bit-field parameter"/>
  <cause fault="spilled-locals" of="value" outcome="wrong" traits="flags-few-registers in-register"/>
  <cause fault="spilled-locals" of="value" outcome="unreadable" traits="flags-few-registers in-register"/>
  <cause fault="spilled-locals" of="value" outcome="wrong" traits="flags-few-registers capture"/>
  <cause fault="spilled-locals" of="value" outcome="unreadable" traits="flags-few-registers capture"/>
  <cause fault="spilled-locals" of="value" outcome="wrong" traits="flags-few-registers member"/>
  <cause fault="spilled-locals" of="value" outcome="unreadable" traits="flags-few-registers member"/>
  <cause fault="predicated-branch" of="line" outcome="wrong" traits="flags-lineinfo"/>
  <cause fault="predicated-branch" of="line" outcome="wrong" traits="flags-dopt"/>
</causes>
