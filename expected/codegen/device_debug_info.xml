<case title="A debug build has device debug info">
  <origin>https://github.com/kokkos/kokkos/issues/8893</origin>
  <needs flags="debug rdc"/>
  <stop at="priced" thread="3">
    <backtrace>
      <frame function="price" at="priced"/>
    </backtrace>
    <arguments is="out seed"/>
    <locals is="units cost"/>
    <type of="cost" is="double"/>
    <value of="units" is="45"/>
    <value of="cost" is="11.25"/>
  </stop>
  <output is="device_debug=1" needs-gpu="no"/>
  <output is="status=0"/>
</case>
