<case title="Kernel parameters of mixed widths are each read at their own offset">
  <stop at="stored" thread="3" optimised="yes">
    <value of="tag" is="'w'"/>
    <value of="ratio" is="-12.625"/>
    <value of="step" is="-300"/>
    <value of="total" is="123456789012345"/>
    <value of="on" is="true"/>
    <value of="gain" is="7.75"/>
    <type of="tag" is="char"/>
    <type of="ratio" is="double"/>
    <type of="out" is="int *"/>
    <arguments is="out tag ratio step total on gain"/>
    <kernel name="mix" grid="1" block="32"/>
  </stop>
  <output is="status=0"/>
  <output is="result=78"/>
</case>
