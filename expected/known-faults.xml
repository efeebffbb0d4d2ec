<!-- docs/known-faults.md describes this file. A range starts at the oldest version that was tried. -->
<known-faults>
  <fault id="lambda-captures" outcome="unreadable" compiler="13.0" except="ptx"
         reason="Half of a 64-bit register is lost, so a wide local is wrong and a lambda's captures cannot be read">
    <case name="lambdas/lambda_capture">
      <check id="value:summed:b0:t3:copied"/>
    </case>
    <case name="locals/wide_after_loop" outcome="wrong">
      <check id="value:looped:b0:t3:total"/>
    </case>
  </fault>
  <fault id="step-into-launch-stub" outcome="wrong" debugger="12.1..12.4"
         reason="Stepping into a launch lands in a *.stub.c that nvcc has deleted">
    <case name="stepping/step_into_launch">
      <check id="step:launch:host:s"/>
    </case>
  </fault>
  <fault id="step-into-launch-exit" outcome="not-reached" debugger="12.9.."
         reason="Stepping into a launch lets the program run to its end">
    <case name="stepping/step_into_launch">
      <check id="step:launch:host:s"/>
    </case>
  </fault>
  <fault id="accent-in-comment" outcome="build-error" compiler="12.9..13.0" flags="debug rdc ptx keep few-registers shared-cudart fast-math host-o2 c++20 lineinfo dopt"
         ticket="https://github.com/cms-patatrack/pixeltrack-standalone/pull/416"
         reason="Under -src-in-ptx, an accent in a comment stops ptxas">
    <case name="environment/accent_in_comment">
      <check id="builds"/>
    </case>
  </fault>
  <fault id="double-quote-in-path" outcome="build-error" compiler="12.1.."
         reason="A double quote in TMPDIR or in the source's folder breaks the build">
    <case name="environment/folder_double_quote">
      <check id="builds" flags="debug rdc ptx keep few-registers shared-cudart fast-math host-o2 c++20 lineinfo dopt"/>
      <check id="code:marked"/>
      <check id="described:marked:marked"/>
      <check id="output:seed=41" flags="debug rdc ptx keep few-registers shared-cudart fast-math host-o2 c++20 lineinfo dopt"/>
      <check id="output:status=0" flags="debug rdc ptx keep few-registers shared-cudart fast-math host-o2 c++20 lineinfo dopt"/>
      <check id="value:marked:b0:t3:marked"/>
      <check id="value:started:host:seed" flags="debug rdc ptx keep few-registers shared-cudart fast-math host-o2 c++20 lineinfo dopt"/>
    </case>
    <case name="environment/tmpdir_double_quote" flags="debug rdc ptx few-registers shared-cudart fast-math host-o2 c++20 lineinfo dopt host-only">
      <check id="builds"/>
      <check id="output:result=42"/>
      <check id="output:started"/>
    </case>
  </fault>
  <fault id="accent-in-folder" outcome="not-reached" compiler="12.4.."
         reason="Debug info spells an accent in the source's path as octal escapes, so the file is not found">
    <case name="environment/folder_accent">
      <check id="value:marked:b0:t3:marked"/>
      <check id="value:started:host:seed" compiler="13.1.."/>
    </case>
  </fault>
  <fault id="reference-parameter" outcome="unreadable" debugger="12.4"
         ticket="https://docs.nvidia.com/cuda/cuda-gdb/index.html#release-notes"
         reason="A value cannot be read through a reference, such as a reference parameter">
    <case name="references/reference_parameter">
      <check id="value:summed:b0:t3:extra"/>
      <check id="value:summed:b0:t3:sample"/>
      <check id="value:summed:b0:t3:sample.count"/>
    </case>
    <case name="classes/operators">
      <check id="value:adding:b0:t3:other"/>
    </case>
    <case name="references/arrays_and_pointers">
      <check id="pointee:consumed:b0:t3:cursor"/>
      <check id="value:consumed:b0:t0:row[3]"/>
      <check id="value:consumed:b0:t31:row[3]"/>
      <check id="value:consumed:b0:t3:grid"/>
      <check id="value:consumed:b0:t3:row"/>
    </case>
    <case name="references/every_memory">
      <check id="value:inspected:b0:t3:cell"/>
      <check id="value:inspected:b0:t3:hit2:cell"/>
      <check id="value:inspected:b0:t3:hit2:level"/>
      <check id="value:inspected:b0:t3:hit3:cell"/>
      <check id="value:inspected:b0:t3:hit3:level"/>
      <check id="value:inspected:b0:t3:hit4:cell"/>
      <check id="value:inspected:b0:t3:hit4:level"/>
      <check id="value:inspected:b0:t3:level"/>
    </case>
    <case name="references/local_references">
      <check id="value:stored:b0:t3:chosen"/>
      <check id="value:stored:b0:t3:member"/>
      <check id="value:stored:b0:t3:same"/>
      <check id="value:stored:b0:t3:watcher"/>
      <check id="value:stored:b0:t3:whole"/>
      <check id="value:stored:b0:t4:chosen"/>
    </case>
    <case name="references/reference_members">
      <check id="value:stored:b0:t31:top"/>
      <check id="value:stored:b0:t31:view.range"/>
      <check id="value:stored:b0:t31:view.slot"/>
      <check id="value:stored:b0:t3:top"/>
      <check id="value:stored:b0:t3:view.range"/>
      <check id="value:stored:b0:t3:view.range.high"/>
      <check id="value:stored:b0:t3:view.slot"/>
    </case>
    <case name="references/temporaries">
      <check id="value:redeemed:b0:t31:price"/>
      <check id="value:redeemed:b0:t3:doubled"/>
      <check id="value:redeemed:b0:t3:price"/>
      <check id="value:redeemed:b0:t3:spare"/>
      <check id="value:redeemed:b0:t3:ticket"/>
      <check id="value:redeemed:b0:t3:widened"/>
    </case>
  </fault>
  <fault id="nvrtc-debug-spoils" outcome="wrong" compiler="12.4.."
         ticket="https://github.com/NVIDIA/warp/issues/1944"
         reason="After one debug compile, NVRTC gives different release code">
    <case name="nvrtc/debug_then_release">
      <check id="output:unspoiled=1"/>
    </case>
  </fault>
  <fault id="enum-class-names" outcome="wrong" compiler="12.4.."
         reason="An enum class value prints as a mangled name">
    <case name="aggregates/enum_class">
      <check id="value:stored:b0:t3:basket"/>
      <check id="value:stored:b0:t3:colour"/>
      <check id="value:stored:b0:t3:fruit"/>
      <check id="value:stored:b0:t4:colour"/>
      <check id="value:stored:b0:t4:fruit"/>
    </case>
  </fault>
  <fault id="device-strings" outcome="wrong" debugger="12.4..13.1"
         reason="A char pointer into device memory prints an empty string">
    <case name="aggregates/strings">
      <check id="value:stored:b0:t3:literal"/>
      <check id="value:stored:b0:t3:suffix"/>
      <check id="value:stored:b0:t4:literal"/>
    </case>
  </fault>
  <fault id="live-local-optimized-out" outcome="unavailable" compiler="12.4.."
         ticket="https://github.com/NVIDIA/nsight-vscode-edition/issues/36"
         reason="A local is optimized out under -G on a line that still reads it">
    <case name="breakpoints/diverged_lane">
      <check id="value:others:b0:t20:share"/>
      <check id="value:others:b0:t3:share"/>
    </case>
    <case name="codegen/launch_bounds" compiler="12.4..13.1">
      <check id="value:summed:b0:t1000:a0"/>
    </case>
    <case name="nvrtc/register_variables">
      <check id="value:held:b0:t30:even"/>
      <check id="value:held:b0:t3:even"/>
    </case>
    <case name="scopes/condition_initialisers">
      <check id="value:otherwise:b0:t3:total"/>
    </case>
    <case name="stepping/loop_iterations">
      <check id="value:begun:b0:t3:nnn:sum"/>
    </case>
    <case name="stepping/switch_cases">
      <check id="value:begun:b0:t3:n:toll"/>
      <check id="value:begun:b0:t6:n:toll"/>
    </case>
    <case name="stepping/untaken_branches">
      <check id="value:begun:b0:t3:n:score"/>
    </case>
    <case name="threads/divergent_branches">
      <check id="value:high:b0:t20:share"/>
    </case>
    <case name="threads/votes" compiler="13.0..">
      <check id="value:polled:b0:t3:anyone"/>
      <check id="value:polled:b0:t3:everyone"/>
    </case>
  </fault>
  <fault id="base-class-members" outcome="missing" compiler="12.4.."
         reason="An object does not show the members of its base classes">
    <case name="classes/implicit_base_member">
      <check id="type:ranged:b0:t3:mass"/>
      <check id="value:ranged:b0:t3:id"/>
      <check id="value:ranged:b0:t3:mass"/>
      <check id="value:ranged:b0:t3:this-&gt;id"/>
      <check id="value:ranged:b0:t3:this-&gt;mass"/>
    </case>
    <case name="classes/inheritance">
      <check id="value:stored:b0:t31:tanker.wheels"/>
      <check id="value:stored:b0:t3:lorry"/>
      <check id="value:stored:b0:t3:tanker.load"/>
      <check id="value:stored:b0:t3:tanker.wheels"/>
    </case>
    <case name="classes/multiple_inheritance">
      <check id="value:absorbed:b0:t3:frame1:player"/>
      <check id="value:absorbed:b0:t3:frame1:player.armour"/>
    </case>
    <case name="classes/virtual_calls">
      <check id="pointee:triangle:b0:t3:this"/>
      <check id="value:square:b0:t3:this-&gt;id"/>
    </case>
    <case name="classes/virtual_inheritance">
      <check id="value:stored:b0:t31:drive.serial"/>
      <check id="value:stored:b0:t3:drive.reads"/>
      <check id="value:stored:b0:t3:drive.serial"/>
      <check id="value:stored:b0:t3:reader-&gt;serial"/>
      <check id="value:stored:b0:t3:writer-&gt;serial"/>
    </case>
    <case name="libraries/libcudacxx_types">
      <check id="type:stored:b0:t3:entry.second"/>
      <check id="value:stored:b0:t3:entry"/>
      <check id="value:stored:b0:t3:table.__elems_[0].second"/>
      <check id="value:stored:b0:t3:table.__elems_[1]" debugger="12.9.."/>
    </case>
    <case name="libraries/thrust_in_kernel">
      <check id="pointee:stored:b0:t3:extremes.first"/>
      <check id="pointee:stored:b0:t3:extremes.second"/>
    </case>
  </fault>
  <fault id="const-pointer-type" outcome="wrong" compiler="12.4.."
         reason="A const pointer, this included, is shown as pointing to const">
    <case name="classes/multiple_inheritance">
      <check id="type:absorbed:b0:t3:*this"/>
    </case>
    <case name="locals/qualified_locals">
      <check id="type:stored:b0:t3:slot"/>
    </case>
    <case name="templates/specialisations">
      <check id="type:partial:b0:t3:this-&gt;held"/>
    </case>
  </fault>
  <fault id="namespaced-types" outcome="wrong" compiler="13.0.."
         reason="A type's name loses its namespace">
    <case name="classes/namespaces">
      <check id="described-type:converted:from"/>
      <check id="described-type:converted:to"/>
      <check id="type:converted:b0:t3:from"/>
      <check id="type:converted:b0:t3:to"/>
    </case>
  </fault>
  <fault id="namespaced-variables" outcome="missing" debugger="12.4..13.1"
         reason="A __device__ variable in a namespace is not found, or reads as zero">
    <case name="classes/namespaces">
      <check id="value:converted:b0:t3:imperial::unit" flags="debug ptx keep few-registers shared-cudart fast-math host-o2 c++20"/>
      <check id="value:converted:b0:t3:imperial::unit" outcome="wrong" debugger="13.2.." flags="debug ptx keep few-registers shared-cudart fast-math host-o2 c++20"/>
      <check id="value:converted:b0:t3:metric::unit" flags="debug ptx keep few-registers shared-cudart fast-math host-o2 c++20"/>
      <check id="value:converted:b0:t3:metric::unit" outcome="wrong" debugger="13.2.." flags="debug ptx keep few-registers shared-cudart fast-math host-o2 c++20"/>
      <check id="value:converted:b0:t3:unit" debugger="13.2.."/>
      <check id="value:converted:b0:t3:unit" debugger="12.4.." flags="rdc"/>
      <check id="value:converted:b0:t3:unit" outcome="wrong" flags="debug ptx keep few-registers shared-cudart fast-math host-o2 c++20"/>
    </case>
  </fault>
  <fault id="static-constants" outcome="missing" compiler="12.1.."
         reason="A class's static constants are not described">
    <case name="classes/static_members">
      <check id="described:flattened:columns"/>
      <check id="value:flattened:b0:t3:Grid::margin" outcome="unreadable"/>
      <check id="value:flattened:b0:t3:cell.spacing"/>
      <check id="value:flattened:b0:t3:columns"/>
    </case>
  </fault>
  <fault id="structured-bindings" outcome="missing" compiler="12.1.."
         reason="Structured bindings are not described">
    <case name="classes/structured_bindings">
      <check id="described:stored:high"/>
      <check id="described:stored:live_part"/>
      <check id="described:stored:live_whole"/>
      <check id="described:stored:low"/>
      <check id="described:stored:part"/>
      <check id="described:stored:whole"/>
      <check id="value:stored:b0:t3:high"/>
      <check id="value:stored:b0:t3:live_part"/>
      <check id="value:stored:b0:t3:live_whole"/>
      <check id="value:stored:b0:t3:low"/>
      <check id="value:stored:b0:t3:part"/>
      <check id="value:stored:b0:t3:whole"/>
    </case>
  </fault>
  <fault id="template-parameters" outcome="missing" compiler="12.1.."
         reason="Template parameters cannot be read by name">
    <case name="templates/parameters_by_name">
      <check id="described:shifted:Negate"/>
      <check id="described:shifted:Shift"/>
      <check id="described:started:Width"/>
      <check id="value:shifted:b0:t3:Negate"/>
      <check id="value:shifted:b0:t3:Shift"/>
      <check id="value:shifted:b0:t3:sizeof(Word)"/>
      <check id="value:started:b0:t3:Width"/>
    </case>
  </fault>
  <fault id="captured-this" outcome="missing" compiler="12.4.."
         reason="In a lambda that captures this, the object's members are not found by name">
    <case name="lambdas/this_capture">
      <check id="value:frozen:b0:t3:factor"/>
      <check id="value:frozen:b0:t3:offset"/>
      <check id="value:live:b0:t3:factor"/>
      <check id="value:live:b0:t3:offset"/>
    </case>
  </fault>
  <fault id="predicate-bools" outcome="missing" compiler="12.1.."
         reason="A bool that only steers branches is not described">
    <case name="scalars/predicates">
      <check id="described:classified:both"/>
      <check id="described:classified:large"/>
      <check id="described:classified:neither"/>
      <check id="value:classified:b0:t10:both"/>
      <check id="value:classified:b0:t10:large"/>
      <check id="value:classified:b0:t11:both"/>
      <check id="value:classified:b0:t3:both"/>
      <check id="value:classified:b0:t3:neither"/>
      <check id="value:classified:b0:t4:neither"/>
      <check id="value:classified:b0:t9:large"/>
    </case>
    <case name="threads/votes" compiler="12.1..12.9">
      <check id="described:polled:anyone"/>
      <check id="described:polled:everyone"/>
      <check id="described:polled:in_favour"/>
      <check id="value:polled:b0:t3:anyone"/>
      <check id="value:polled:b0:t3:everyone"/>
      <check id="value:polled:b0:t3:in_favour"/>
      <check id="value:polled:b0:t4:in_favour"/>
    </case>
  </fault>
  <fault id="char16-type" outcome="wrong" compiler="12.1.."
         reason="A char16_t is described as unsigned short">
    <case name="scalars/characters">
      <check id="described-type:stored:hangul"/>
      <check id="type:stored:b0:t3:hangul"/>
    </case>
  </fault>
  <fault id="fp8-largest" outcome="wrong" debugger="12.4.."
         reason="The largest e4m3 value, 448, prints as NaN">
    <case name="scalars/fp8">
      <check id="value:converted:b0:t3:saturated"/>
    </case>
  </fault>
  <fault id="half2-parameter" outcome="wrong" compiler="12.1.."
         reason="A __half2 passed by value is described as a pointer">
    <case name="scalars/half_in_registers">
      <check id="described-type:converted:pair"/>
      <check id="type:converted:b0:t3:pair"/>
      <check id="value:converted:b0:t3:pair"/>
    </case>
  </fault>
  <fault id="graph-updated-argument" outcome="wrong" debugger="12.4.."
         reason="After cudaGraphExecUpdate, a kernel's parameter shows its old value">
    <case name="launches/graph">
      <check id="value:added:b0:t3:hit3:amount"/>
    </case>
  </fault>
  <fault id="cooperative-grid-size" outcome="wrong" debugger="12.4.."
         reason="A cooperative launch of two blocks is listed with a grid of one">
    <case name="threads/grid_sync">
      <check id="kernel:swapped:b0:t3"/>
    </case>
  </fault>
  <fault id="stale-after-call" outcome="wrong" compiler="12.4.."
         reason="After next over a call, the variable that took its result shows another's value">
    <case name="stepping/next_over_calls">
      <check id="value:begun:b0:t3:nn:total"/>
    </case>
  </fault>
  <fault id="constant-floats-unlisted" outcome="wrong" compiler="12.4.."
         reason="info locals leaves out a float or a double that is never read">
    <case name="locals/never_read_locals">
      <check id="locals:last:b0:t3"/>
    </case>
  </fault>
  <fault id="aliased-local-undescribed" outcome="missing" compiler="13.1.."
         reason="An int local to which a reference is bound is not described">
    <case name="libraries/cub_block_scan">
      <check id="described:stored:total"/>
      <check id="value:stored:b0:t0:total"/>
      <check id="value:stored:b0:t31:total"/>
    </case>
    <case name="references/local_references">
      <check id="described:stored:count"/>
      <check id="value:stored:b0:t3:count"/>
    </case>
  </fault>
  <fault id="caller-registers" outcome="wrong" compiler="13.1.."
         reason="Two frames up, a variable in a register shows another's value">
    <case name="calls/caller_frames" flags="rdc">
      <check id="value:churned:b0:t3:frame2:grade" compiler="12.4..12.9, 13.1.."/>
      <check id="value:churned:b0:t3:frame2:grade" compiler="13.0" flags="few-registers"/>
      <check id="value:churned:b0:t3:frame2:value" compiler="13.0" flags="rdc few-registers"/>
    </case>
    <case name="calls/noinline_backtrace" compiler="12.4.." flags="rdc">
      <check id="value:squared:b0:t3:frame2:length"/>
    </case>
    <case name="templates/variadic_template">
      <check id="value:last:b0:t3:frame2:first"/>
      <check id="value:last:b0:t3:frame2:first" compiler="13.0" flags="ptx"/>
    </case>
  </fault>
  <fault id="inlined-declarations" outcome="missing" compiler="12.1.."
         reason="The shared variables of an inlined function, and the captures of its lambdas, are not found">
    <case name="calls/inlined_declarations">
      <check id="described:filled:first" flags="debug ptx keep few-registers shared-cudart fast-math host-o2 c++20"/>
      <check id="value:added:b0:t3:value" compiler="12.4.."/>
      <check id="value:filled:b0:t3:first"/>
    </case>
  </fault>
  <fault id="unread-assignments" outcome="missing" compiler="12.1.."
         reason="Under -G, an assignment that is never read is removed, and its variable is not described or shows its old value">
    <case name="locals/assigned_twice">
      <check id="described:stored:twice"/>
      <check id="value:stored:b0:t3:twice"/>
    </case>
    <case name="locals/last_assignment" outcome="wrong" compiler="12.4..">
      <check id="value:stored:b0:t3:count"/>
    </case>
  </fault>
  <fault id="low-half-used" outcome="missing" compiler="12.1.."
         reason="A 64-bit local of which the program uses only the low half is not described">
    <case name="locals/low_half_used">
      <check id="described:stored:offset"/>
      <check id="described:stored:zone"/>
      <check id="value:stored:b0:t3:offset"/>
      <check id="value:stored:b0:t3:zone"/>
    </case>
  </fault>
  <fault id="unused-grid-constant" outcome="missing" compiler="12.4.."
         reason="A __grid_constant__ parameter that the kernel never reads is not described">
    <case name="parameters/unused_grid_constant">
      <check id="described:stored:spare"/>
      <check id="value:stored:b0:t3:spare"/>
    </case>
  </fault>
  <fault id="caller-of-inlined" outcome="wrong" debugger="12.4.."
         reason="From a stop in code inlined into a called function, the caller's local memory shows the callee's">
    <case name="calls/caller_of_inlined">
      <check id="value:picked:b0:t3:frame2:steps"/>
    </case>
  </fault>
  <fault id="member-read-at-random" outcome="unreadable" debugger="12.4.." intermittent="yes"
         reason="In some sessions, a member of a local struct that points to its own type is sought in the wrong memory">
    <case name="aggregates/linked_nodes">
      <check id="value:linked:b0:t3:middle.key"/>
      <check id="value:linked:b0:t3:first.next-&gt;key" outcome="wrong" debugger="12.9..13.1"/>
      <check id="value:linked:b0:t3:first.next-&gt;key" debugger="12.4, 13.2.."/>
      <check id="pointee:linked:b0:t3:middle.next" debugger="12.4"/>
    </case>
  </fault>
  <fault id="mangled-type-names" outcome="wrong" compiler="12.1..12.9"
         reason="A class template, or a type in a namespace, has a mangled name">
    <case name="classes/namespaces">
      <check id="described-type:converted:from"/>
      <check id="described-type:converted:to"/>
      <check id="type:converted:b0:t3:from"/>
      <check id="type:converted:b0:t3:to"/>
    </case>
    <case name="libraries/complex_printer">
      <check id="printed:computed:b0:t31:start"/>
      <check id="printed:computed:b0:t3:*last"/>
      <check id="printed:computed:b0:t3:precise"/>
      <check id="printed:computed:b0:t3:roots[0]"/>
      <check id="printed:computed:b0:t3:start"/>
      <check id="printed:computed:b0:t3:tone.phase"/>
    </case>
    <case name="libraries/span_printer">
      <check id="printed:stored:b0:t31:local"/>
      <check id="printed:stored:b0:t31:shared"/>
      <check id="printed:stored:b0:t3:empty"/>
      <check id="printed:stored:b0:t3:global"/>
      <check id="printed:stored:b0:t3:local"/>
      <check id="printed:stored:b0:t3:shared"/>
    </case>
    <case name="templates/class_template">
      <check id="described-type:stored:doubles"/>
      <check id="described-type:stored:shorts"/>
      <check id="type:stored:b0:t3:doubles"/>
      <check id="type:stored:b0:t3:nested.items[0]"/>
      <check id="type:stored:b0:t3:shorts"/>
    </case>
    <case name="templates/specialisations">
      <check id="type:partial:b0:t3:frame1:full"/>
    </case>
    <case name="threads/group_handles">
      <check id="described-type:grouped:block"/>
      <check id="described-type:grouped:grid"/>
      <check id="type:grouped:b0:t21:block"/>
      <check id="type:grouped:b0:t21:grid"/>
    </case>
  </fault>
  <fault id="member-address-space" outcome="unreadable" debugger="12.4"
         reason="A member is sought in the wrong memory, and its type names the wrong address space">
    <case name="classes/operators">
      <check id="value:adding:b0:t0:x"/>
      <check id="value:adding:b0:t31:x"/>
    </case>
    <case name="classes/virtual_inheritance">
      <check id="value:stored:b0:t3:drive.capacity"/>
    </case>
    <case name="libraries/libcudacxx_types">
      <check id="type:stored:b0:t3:sides.__elems_" outcome="wrong"/>
      <check id="value:stored:b0:t0:sides.__elems_[1]"/>
      <check id="value:stored:b0:t31:sides.__elems_[1]"/>
      <check id="value:stored:b0:t3:sides.__elems_"/>
      <check id="value:stored:b0:t3:table.__elems_[1]"/>
    </case>
    <case name="libraries/thrust_in_kernel">
      <check id="value:applied:b0:t3:this-&gt;amount"/>
    </case>
    <case name="memory/local_pointer">
      <check id="value:gathered:b0:t20:range-&gt;high"/>
      <check id="value:gathered:b0:t3:range-&gt;high"/>
    </case>
    <case name="scalars/half_in_registers">
      <check id="value:converted:b0:t30:pair.x"/>
      <check id="value:converted:b0:t4:pair.x"/>
    </case>
    <case name="templates/class_template">
      <check id="type:stored:b0:t3:doubles.items" outcome="wrong"/>
    </case>
    <case name="templates/specialisations">
      <check id="pointee:partial:b0:t3:this-&gt;held@2"/>
      <check id="type:partial:b0:t3:frame1:full.held" outcome="wrong"/>
    </case>
  </fault>
  <fault id="second-launch-missed" outcome="wrong" debugger="12.4"
         ticket="https://docs.nvidia.com/cuda/cuda-gdb/index.html#release-notes"
         reason="break_on_launch misses a kernel's second launch">
    <case name="breakpoints/second_launch">
      <check id="breakpoint:launch add"/>
    </case>
  </fault>
  <fault id="constants-in-core" outcome="unreadable" debugger="12.4..12.9"
         reason="__constant__ data cannot be read from a core dump">
    <case name="faults/memory_in_core">
      <check id="value:(core):gain"/>
      <check id="value:(core):limits"/>
    </case>
  </fault>
  <fault id="grid-constant-zeros" outcome="wrong" compiler="12.4" debugger="12.4"
         reason="A __grid_constant__ struct reads as zeros">
    <case name="parameters/grid_constant">
      <check id="value:stored:b0:t3:curve"/>
    </case>
    <case name="parameters/unused_grid_constant">
      <check id="value:stored:b0:t3:used"/>
    </case>
  </fault>
  <fault id="changed-pointer-parameter" outcome="wrong" compiler="12.4" debugger="12.4"
         reason="Once a kernel changes a pointer parameter, what it points to reads as zero">
    <case name="parameters/modified_parameters">
      <check id="pointee:changed:b0:t3:out"/>
    </case>
  </fault>
  <fault id="rdc-shared-in-method" outcome="missing" compiler="12.4.." flags="rdc"
         reason="Under -rdc=true, the shared variable of a member function or a template is not found by its name">
    <case name="memory/shared_in_method">
      <check id="value:mirrored:b0:t3:cells[28]"/>
      <check id="value:mirrored:b0:t3:cells[lane]"/>
    </case>
    <case name="memory/shared_in_template">
      <check id="value:mirrored:b0:t3:cells[28]"/>
    </case>
  </fault>
  <fault id="realigned-stack" outcome="wrong" compiler="12.4.." except="few-registers"
         reason="Above a function that realigns the stack for a local, the backtrace and the callers' variables are wrong">
    <case name="calls/realigned_stack">
      <check id="backtrace:loaded:b0:t3"/>
      <check id="value:loaded:b0:t3:frame1:offsets"/>
      <check id="value:loaded:b0:t3:frame2:steps" outcome="missing"/>
    </case>
  </fault>
  <fault id="packed-argument" outcome="crash" compiler="12.4.." flags="debug rdc ptx keep few-registers shared-cudart fast-math host-o2 c++20"
         reason="Passing a large struct with a packed bit-field by value makes a misaligned store, which crashes under -G and loses a member otherwise">
    <case name="parameters/packed_argument">
      <check id="output:result=133"/>
      <check id="output:result=133" outcome="wrong" flags="lineinfo dopt host-only"/>
      <check id="output:status=0"/>
      <check id="value:received:b0:t3:packet.trailer"/>
    </case>
  </fault>
  <fault id="finish-changes-thread" outcome="wrong" debugger="12.9"
         reason="finish moves the focus to the warp's first thread, and gives the value that was returned there">
    <case name="stepping/step_and_finish">
      <check id="returns:called:b0:t3:snsnf"/>
      <check id="returns:called:b0:t3:snsnff" except="rdc"/>
    </case>
  </fault>
  <fault id="assert-on-later-line" outcome="wrong" debugger="12.4.." flags="lineinfo dopt"
         reason="In optimised code, a failed assert is put on the line of the code after it">
    <case name="faults/failed_assert">
      <check id="fault-line:(fault)"/>
    </case>
  </fault>
  <fault id="breakpoint-fires-on-host" outcome="wrong" debugger="12.4..13.1" flags="host-o2"
         reason="With an optimised host, a breakpoint on a kernel's line also stops in the host function below it">
    <case name="breakpoints/by_line">
      <check id="breakpoint:kept"/>
      <check id="breakpoint:tried"/>
    </case>
    <case name="breakpoints/diverged_lane">
      <check id="breakpoint:alone"/>
      <check id="breakpoint:others"/>
    </case>
    <case name="breakpoints/look_at_diverged">
      <check id="breakpoint:added"/>
      <check id="breakpoint:added:look-at 2"/>
      <check id="breakpoint:added:look-at 31"/>
    </case>
    <case name="breakpoints/second_launch">
      <check id="breakpoint:added"/>
    </case>
    <case name="lambdas/generic_lambda">
      <check id="breakpoint:squared"/>
    </case>
    <case name="launches/graph">
      <check id="breakpoint:added"/>
    </case>
    <case name="templates/header_template">
      <check id="breakpoint:added"/>
    </case>
    <case name="templates/kernel_template">
      <check id="breakpoint:stored"/>
    </case>
  </fault>
  <fault id="large-parameter-undescribed" outcome="missing" compiler="12.1.."
         reason="A struct parameter of over 128 bytes is not described if it is never read, nor is a reference to one">
    <case name="parameters/large_unread">
      <check id="described:ignored:passed"/>
      <check id="described:stored:alias"/>
      <check id="described:stored:spare" compiler="12.4.."/>
      <check id="value:ignored:b0:t3:passed"/>
      <check id="value:stored:b0:t3:alias"/>
      <check id="value:stored:b0:t3:spare" compiler="12.4.."/>
    </case>
  </fault>
  <fault id="enum-in-wrong-scope" outcome="wrong" compiler="12.1..12.4"
         reason="An enum is described as nested in a struct that only has a member of its type">
    <case name="aggregates/member_enum">
      <check id="described-type:scored:least"/>
      <check id="type:scored:b0:t3:least"/>
    </case>
  </fault>
  <fault id="rdc-dynamic-shared" outcome="wrong" compiler="12.4.." flags="rdc"
         reason="Under -rdc=true, dynamic shared memory reads as zeros, or as other elements">
    <case name="memory/dynamic_shared">
      <check id="pointee:filled:b0:t3:&amp;sized_at_launch[4]@3"/>
      <check id="value:filled:b0:t0:sized_at_launch[31-lane]"/>
      <check id="value:filled:b0:t3:outer_view[5]"/>
      <check id="value:filled:b0:t3:sized_at_launch[0]"/>
      <check id="value:filled:b0:t3:sized_at_launch[31-lane]"/>
    </case>
    <case name="memory/shared_beyond_48k">
      <check id="value:filled:b0:t3:words[12288]"/>
      <check id="value:filled:b0:t3:words[15359]"/>
      <check id="value:filled:b0:t3:words[7]"/>
    </case>
  </fault>
  <fault id="rdc-static-kernel-name" outcome="wrong" debugger="12.4..13.1" flags="rdc"
         reason="Under -rdc=true, a static kernel appears in a backtrace under a mangled name">
    <case name="linking/same_named_statics">
      <check id="backtrace:first_adjusted:b0:t3"/>
      <check id="backtrace:second_adjusted:b0:t3"/>
    </case>
  </fault>
  <fault id="rdc-finish-runs-on" outcome="not-reached" debugger="12.4.." flags="rdc"
         reason="Under -rdc=true, finish into a kernel lets the program run to its end">
    <case name="stepping/step_and_finish">
      <check id="finish:called:b0:t3:snsnff"/>
      <check id="returns:called:b0:t3:snsnff"/>
      <check id="value:called:b0:t3:snsnff:start"/>
    </case>
  </fault>
  <fault id="rdc-local-memory" outcome="wrong" compiler="12.4.." flags="rdc"
         reason="Under -rdc=true, structs, arrays and other variables in local memory read as zeros or garbage, and cannot be set">
    <case name="calls/caller_frames">
      <check id="value:churned:b0:t31:frame1:span"/>
      <check id="value:churned:b0:t31:frame2:steps"/>
      <check id="value:churned:b0:t3:frame1:span"/>
      <check id="value:churned:b0:t3:frame2:steps"/>
    </case>
    <case name="calls/caller_of_inlined">
      <check id="value:fetched:b0:t3:frame1:steps"/>
    </case>
    <case name="faults/in_callee">
      <check id="value:(core):frame2:last"/>
      <check id="value:(fault):frame2:last"/>
    </case>
    <case name="lambdas/nested_lambdas">
      <check id="value:inner:b0:t3:frame1:row_start"/>
      <check id="value:inner:b0:t3:frame2:origin"/>
    </case>
    <case name="libraries/complex_printer" compiler="13.0..">
      <check id="printed:computed:b0:t31:start"/>
      <check id="printed:computed:b0:t3:precise"/>
      <check id="printed:computed:b0:t3:roots[0]"/>
      <check id="printed:computed:b0:t3:start"/>
      <check id="printed:computed:b0:t3:tone.phase"/>
      <check id="value:computed:b0:t3:tone.pitch" compiler="12.4.."/>
    </case>
    <case name="libraries/cub_block_scan">
      <check id="value:stored:b0:t0:before"/>
      <check id="value:stored:b0:t0:total" compiler="12.4..13.0"/>
      <check id="value:stored:b0:t31:before"/>
      <check id="value:stored:b0:t31:total" compiler="12.4..13.0"/>
      <check id="value:stored:b0:t3:before"/>
      <check id="value:stored:b0:t3:items"/>
    </case>
    <case name="libraries/libcudacxx_types" debugger="12.9..">
      <check id="value:stored:b0:t0:sides.__elems_[1]"/>
      <check id="value:stored:b0:t31:sides.__elems_[1]"/>
      <check id="value:stored:b0:t3:sides.__elems_"/>
    </case>
    <case name="libraries/span_printer" compiler="13.0..">
      <check id="printed:stored:b0:t31:local"/>
      <check id="printed:stored:b0:t31:shared"/>
      <check id="printed:stored:b0:t3:empty"/>
      <check id="printed:stored:b0:t3:global"/>
      <check id="printed:stored:b0:t3:local"/>
      <check id="printed:stored:b0:t3:shared"/>
      <check id="value:stored:b0:t3:own" compiler="12.4.."/>
    </case>
    <case name="libraries/thrust_in_kernel">
      <check id="value:stored:b0:t31:shifted"/>
      <check id="value:stored:b0:t3:shifted"/>
      <check id="value:stored:b0:t3:values"/>
    </case>
    <case name="locals/address_taken">
      <check id="value:dividing:b0:t3:frame1:exact"/>
      <check id="value:dividing:b0:t3:frame1:quotient"/>
      <check id="value:dividing:b0:t3:frame1:remainder"/>
      <check id="value:stored:b0:t31:quotient"/>
      <check id="value:stored:b0:t3:exact"/>
      <check id="value:stored:b0:t3:quotient"/>
      <check id="value:stored:b0:t3:remainder"/>
    </case>
    <case name="locals/two_kernels" compiler="12.1..">
      <check id="value:filled:b0:t3:name"/>
      <check id="value:filled:b0:t3:sample"/>
    </case>
    <case name="memory/generic_reads" outcome="unreadable">
      <check id="value:toured:b0:t3:*stops[0]"/>
      <check id="value:toured:b0:t3:*stops[1]"/>
      <check id="value:toured:b0:t3:*stops[2]"/>
      <check id="value:toured:b0:t3:*stops[3]"/>
    </case>
    <case name="references/arrays_and_pointers" outcome="unreadable">
      <check id="pointee:consumed:b0:t3:frame1:position"/>
      <check id="value:consumed:b0:t3:frame1:values" outcome="wrong"/>
    </case>
    <case name="references/reference_members" outcome="unreadable">
      <check id="value:stored:b0:t31:view.range"/>
      <check id="value:stored:b0:t31:view.slot"/>
      <check id="value:stored:b0:t3:view.range"/>
      <check id="value:stored:b0:t3:view.range.high"/>
      <check id="value:stored:b0:t3:view.slot"/>
      <check id="value:stored:b0:t3:view.step" outcome="wrong"/>
    </case>
    <case name="scalars/bfloat16">
      <check id="value:converted:b0:t30:weight"/>
      <check id="value:converted:b0:t3:large"/>
      <check id="value:converted:b0:t3:negative"/>
      <check id="value:converted:b0:t3:pair"/>
      <check id="value:converted:b0:t3:weight"/>
    </case>
    <case name="scalars/half_in_registers">
      <check id="value:converted:b0:t30:weight"/>
      <check id="value:converted:b0:t3:negative"/>
      <check id="value:converted:b0:t3:raw.x"/>
      <check id="value:converted:b0:t3:swapped"/>
      <check id="value:converted:b0:t3:weight"/>
    </case>
    <case name="scalars/vector_types">
      <check id="value:stored:b0:t0:point.z"/>
      <check id="value:stored:b0:t31:point.z"/>
      <check id="value:stored:b0:t3:cell"/>
      <check id="value:stored:b0:t3:extent"/>
      <check id="value:stored:b0:t3:offset"/>
      <check id="value:stored:b0:t3:pixel"/>
      <check id="value:stored:b0:t3:point"/>
      <check id="value:stored:b0:t3:range"/>
    </case>
    <case name="setting/local_memory">
      <check id="set:packed:b0:t3:legs[1]"/>
      <check id="set:packed:b0:t3:parcel.weight"/>
      <check id="set:packed:b0:t3:parcel.zone"/>
      <check id="value:packed:b0:t3:legs"/>
      <check id="value:packed:b0:t3:parcel"/>
      <check id="value:packed:b0:t3:parcel.weight"/>
      <check id="value:packed:b0:t4:legs"/>
    </case>
    <case name="templates/class_template">
      <check id="value:stored:b0:t3:doubles"/>
      <check id="value:stored:b0:t3:nested"/>
      <check id="value:stored:b0:t3:shorts"/>
    </case>
    <case name="templates/kernel_template">
      <check id="value:stored:b0:t3:hit2:levels"/>
    </case>
    <case name="templates/specialisations">
      <check id="value:partial:b0:t3:frame1:full"/>
      <check id="value:partial:b0:t3:frame1:primary"/>
    </case>
  </fault>
  <fault id="spilled-locals" outcome="wrong" compiler="12.4..13.1"
         reason="Under a register limit, a local that is spilled to the stack is read from the wrong slot">
    <case name="codegen/spilled_locals">
      <check id="value:called:b0:t3:half"/>
    </case>
  </fault>
  <fault id="predicated-branch" outcome="wrong" debugger="12.4.." flags="lineinfo dopt"
         reason="In optimised code, a step lands in a branch that no thread takes">
    <case name="stepping/predicated_branch">
      <check id="never:begun:b0:t3:n"/>
    </case>
  </fault>
  <fault id="look-loses-hits" outcome="wrong" debugger="12.4.."
         reason="After a look at a diverged thread, continue runs past the breakpoint's further hits in that branch">
    <case name="breakpoints/look_at_diverged">
      <check id="breakpoint:added:look-at 31"/>
      <!-- Looking up thread 31 does the same, where there is no step_divergent_lanes to turn off. -->
      <check id="value:added:b0:t0:hit2:round" outcome="not-reached" debugger="12.4"/>
      <check id="value:added:b0:t2:hit3:round" outcome="not-reached" debugger="12.4"/>
    </case>
  </fault>
</known-faults>
