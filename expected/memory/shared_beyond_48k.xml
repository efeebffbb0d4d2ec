<case title="Shared memory past the default limit of 48 KiB can be read">
  <needs gpu="sm_70"/>
  <stop at="filled" thread="3">
    <value of="words[7]" is="55"/>
    <value of="words[12288]" is="24617"/>
    <value of="words[15359]" is="30759"/>
    <pointee of="boundary - 2" count="4" is="{24613, 24615, 24617, 24619}"/>
    <pointee of="tail">
      <on thread="0" is="30759"/>
      <on thread="3" is="30753"/>
      <on thread="31" is="30697"/>
    </pointee>
    <value of="tail - boundary" is="3068"/>
  </stop>
  <output is="status=0"/>
  <output is="result=55415"/>
</case>
