<case title="Zero results: a device pointer cannot be read on the host, but the debugger shows what it holds">
  <origin>https://forums.developer.nvidia.com/</origin>
  <origin>https://github.com/NVIDIA/cudf/issues/6317</origin>
  <stop at="direct" on="host">
    <value of="host" is="{{0, 0, 0}, {0, 0, 0}}"/>
    <pointee of="device" memory="device" count="6" is="{41, 42, 43, 51, 52, 53}"/>
    <value of="attributes.type" is="cudaMemoryTypeDevice"/>
    <value of="refused" is="true"/>
  </stop>
  <stop at="copied" on="host">
    <value of="host" is="{{41, 42, 43}, {51, 52, 53}}"/>
    <pointee of="device" memory="device" count="6" is="{41, 42, 43, 51, 52, 53}"/>
    <value of="attributes.type" is="cudaMemoryTypeUnregistered"/>
    <value of="written" is="24"/>
  </stop>
  <output is="status=0"/>
  <output is="refused=1"/>
  <output is="copied=53 written=24"/>
</case>
