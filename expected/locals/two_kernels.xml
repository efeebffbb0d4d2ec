<case title="Struct and array locals keep their values beside a second kernel">
  <stop at="filled" block="0" thread="3">
    <value of="name" is='"sample"'/>
    <value of="sample" is="{id = 11, count = 41, weight = 2.5}"/>
    <value of="plain" is="42"/>
    <type of="sample" is="Sample"/>
  </stop>
  <output is="status=0"/>
</case>
