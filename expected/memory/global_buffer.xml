<case title="Global memory shows what the host copied in and what the kernel has stored since">
  <stop at="untouched" thread="3">
    <pointee of="readings" count="2" is="{{200, 2.5}, {201, 3.5}}"/>
    <pointee of="mine" is="{sensor = 203, level = 5.5}"/>
    <value of="readings[31].level" is="33.5"/>
    <value of="mine - readings" is="3"/>
    <type of="readings" is="Reading *"/>
  </stop>
  <stop at="adjusted" thread="3">
    <pointee of="readings" count="2" is="{{241, 2.5}, {242, 3.5}}"/>
    <value of="mine->sensor">
      <on thread="3" is="244"/>
      <on thread="31" is="272"/>
    </value>
    <value of="readings[31 - lane]" is="{sensor = 269, level = 30.5}"/>
  </stop>
  <output is="status=0"/>
  <output is="result=274"/>
</case>
