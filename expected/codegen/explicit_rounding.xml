<case title="Explicitly rounded floating-point results do not differ between debug and release">
  <origin>https://github.com/openvdb/fvdb-core/issues/86</origin>
  <stop at="rounded" thread="3">
    <value of="x" is="1.001708984375"/>
    <value of="fused">
      <on thread="0" is="8193"/>
      <on thread="3" is="57393"/>
    </value>
    <value of="separate">
      <on thread="0" is="8192"/>
      <on thread="3" is="57392"/>
    </value>
    <value of="upward" is="57394"/>
  </stop>
  <output is="status=0"/>
  <output is="fused=57393"/>
  <output is="separate=57392"/>
  <output is="upward=57394"/>
  <output is="third=3eaaf555"/>
</case>
