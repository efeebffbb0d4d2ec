<case title="A __grid_constant__ parameter that the kernel never reads can be read">
  <needs gpu="sm_70"/>
  <stop at="stored" thread="3">
    <value of="used" is="{low = 11, high = 30}"/>
    <value of="spare" is="{low = 52, high = 67}"/>
    <type of="unused" is="int"/>
  </stop>
  <output is="status=0"/>
  <output is="result=44"/>
</case>
