<case title="A device buffer shows its contents, not junk, from a host frame">
  <origin>https://github.com/NVIDIA/cudf/issues/6317</origin>
  <stop at="uploaded" on="host">
    <pointee of="column.keys" memory="device" count="4" is="{15, 26, 37, 48}"/>
    <pointee of="third" memory="device" is="37"/>
    <value of="column.rows" is="4"/>
  </stop>
  <stop at="computed" on="host">
    <pointee of="column.keys" memory="device" count="4" is="{56, 67, 78, 89}"/>
    <pointee of="column.prices" memory="device" count="4" is="{41.0, 41.5, 42.0, 42.5}"/>
    <pointee of="third" memory="device" count="2" is="{78, 89}"/>
    <value of="keys" is="{15, 26, 37, 48}"/>
    <type of="column.prices" is="double *"/>
  </stop>
  <output is="status=0"/>
  <output is="result=78"/>
</case>
