<case title="Next enters the case that each thread chose, and falls through where the source does">
  <stop at="begun" thread="3">
    <steps order="loose" never="two other">
      <next to="zero">
        <value of="toll" is="44"/>
      </next>
      <next to="one">
        <value of="toll" is="144"/>
      </next>
      <next to="stored">
        <value of="toll" is="288"/>
      </next>
    </steps>
  </stop>
  <stop at="begun" thread="6">
    <steps order="loose" never="zero one two">
      <next to="other">
        <value of="toll" is="47"/>
      </next>
      <next to="stored">
        <value of="toll" is="-47"/>
      </next>
    </steps>
  </stop>
  <output is="status=0"/>
  <output is="result=288"/>
</case>
