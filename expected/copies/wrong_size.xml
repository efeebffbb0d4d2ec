<case title="Zero results: a copy of the wrong size brings back only the first bytes">
  <origin>https://forums.developer.nvidia.com/</origin>
  <stop at="partial" on="host">
    <value of="host" is="{{0x70100, 0x101, 0}, {0, 0, 0}}"/>
    <pointee of="device" memory="device" count="6" is="{0x70100, 0x70101, 0x70102, 0x7010a, 0x7010b, 0x7010c}"/>
    <value of="size" is="6"/>
    <value of="copy" is="cudaSuccess"/>
  </stop>
  <stop at="whole" on="host">
    <value of="host" is="{{0x70100, 0x70101, 0x70102}, {0x7010a, 0x7010b, 0x7010c}}"/>
    <pointee of="device" memory="device" count="6" is="{0x70100, 0x70101, 0x70102, 0x7010a, 0x7010b, 0x7010c}"/>
    <value of="size" is="24"/>
  </stop>
  <output is="partial=70100,101,0 error=0"/>
  <output is="whole=70100,70101,70102"/>
  <output is="status=0"/>
</case>
