<case title="Arrays of several types carved from one dynamic shared buffer keep their values">
  <stop at="carved" thread="3">
    <pointee of="weights" count="3" is="{41.0, 41.25, 41.5}"/>
    <value of="weights[31]" is="48.75"/>
    <pointee of="counts" count="3" is="{9, 50, 91}"/>
    <value of="counts[lane]">
      <on thread="3" is="132"/>
      <on thread="31" is="1280"/>
    </value>
    <value of="grades[lane]">
      <on thread="3" is="'d'"/>
      <on thread="31" is="'f'"/>
    </value>
    <value of="grades - (char *)weights" is="384"/>
    <type of="weights" is="double *"/>
    <type of="counts" is="int *"/>
  </stop>
  <output is="status=0"/>
  <output is="result=1304"/>
</case>
