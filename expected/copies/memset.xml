<case title="Device memory set by cudaMemset can be read from the host, with no kernel launched">
  <stop at="filled" on="host">
    <value of="host" is="{11, 12, 13, 14}"/>
    <pointee of="device" memory="device" count="4" is="{0x05050505, 0x05050505, 0x05050505, 0x05050505}"/>
    <pointee of="bytes" memory="device" is="5"/>
  </stop>
  <stop at="patched" on="host">
    <value of="host" is="{0x05050505, -1, 0x050505ff, -1}"/>
    <pointee of="device" memory="device" count="4" is="{0x05050505, -1, 0x050505ff, -1}"/>
    <pointee of="bytes + 8" memory="device" is="255"/>
  </stop>
  <output is="host=5050505,ffffffff,50505ff,ffffffff"/>
  <output is="status=0"/>
</case>
