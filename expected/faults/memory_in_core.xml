<case title="__constant__ data, and every other kind of memory, can be read from a core dump">
  <fault is="illegal-address" at="read" thread="3">
    <value of="limits" is="{15, 25, 35, 45}"/>
    <value of="gain" is="6.25"/>
  </fault>
  <fault is="illegal-address" at="read" thread="3" from="core">
    <value of="limits" is="{15, 25, 35, 45}"/>
    <value of="gain" is="6.25"/>
    <value of="history" is="{71, 72, 73}"/>
    <value of="tile" is="{56, 66, 76, 86}"/>
    <value of="recent" is="{44, 38}"/>
  </fault>
</case>
