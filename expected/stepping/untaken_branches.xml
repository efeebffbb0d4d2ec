<case title="Next does not detour through a line that does not run">
  <origin>https://github.com/NVIDIA/numba-cuda/pull/756</origin>
  <stop at="begun" thread="3">
    <steps order="loose" never="huge small looped even">
      <next to="large">
        <value of="score" is="44"/>
      </next>
      <next to="joined">
        <value of="score" is="244"/>
      </next>
      <next to="odd">
        <value of="score" is="488"/>
        <value of="seed" is="41"/>
      </next>
      <next to="stored">
        <value of="score" is="529"/>
      </next>
    </steps>
  </stop>
  <output is="status=0"/>
  <output is="result=529"/>
</case>
