<case title="A launch can be followed into its kernel, where next shows the result of a plain assignment">
  <origin>https://forums.developer.nvidia.com/</origin>
  <stop at="loaded" thread="35">
    <value of="index" is="35"/>
    <kernel name="increment" grid="1" block="64"/>
    <steps>
      <next to="incremented">
        <value of="before" is="205"/>
      </next>
      <next to="assigned">
        <value of="after" is="206"/>
        <value of="values[index]" is="205"/>
      </next>
      <next to="recorded">
        <value of="values[index]" is="206"/>
      </next>
    </steps>
  </stop>
  <breakpoint launch="increment" hits="1"/>
  <output is="status=0"/>
  <output is="result=206"/>
</case>
