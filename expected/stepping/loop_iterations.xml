<case title="Next follows a loop through continue and break">
  <stop at="begun" thread="3">
    <steps order="loose">
      <next to="added">
        <value of="index" is="41"/>
        <value of="sum" is="13"/>
      </next>
      <next to="added">
        <value of="index" is="42"/>
        <value of="sum" is="54"/>
      </next>
      <next to="doubled">
        <value of="sum" is="96"/>
      </next>
      <next to="added">
        <value of="index" is="43"/>
        <value of="sum" is="192"/>
      </next>
      <next to="stored">
        <value of="sum" is="235"/>
      </next>
    </steps>
  </stop>
  <output is="status=0"/>
  <output is="result=235"/>
</case>
